apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-fp8-qwen3-32b-qkv-prefill-4096-tokens
  title: Qwen3 32B QKV, prefill, 4,096 tokens
spec:
  operationSpecDigest: sha256:124aff24408587f171dda8aa785305d83e5df023126511c7cdc8851634fbe512
  axes:
    m: 4096
    'n': 10240
    k: 5120
  tensors:
    x:
      shape: [4096, 5120]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    weight:
      shape: [10240, 5120]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    x_scale:
      shape: [4096, 1]
      dtype: fp32
      data:
        generator: get_inputs
    weight_scale:
      shape: [10240, 1]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
