apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-fp8-llama-3-8b-gate-and-up-prefill-4096-tokens
  title: Llama 3 8B gate and up, prefill, 4,096 tokens
spec:
  operationSpecDigest: sha256:124aff24408587f171dda8aa785305d83e5df023126511c7cdc8851634fbe512
  axes:
    m: 4096
    'n': 28672
    k: 4096
  tensors:
    x:
      shape: [4096, 4096]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    weight:
      shape: [28672, 4096]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    x_scale:
      shape: [4096, 1]
      dtype: fp32
      data:
        generator: get_inputs
    weight_scale:
      shape: [28672, 1]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
