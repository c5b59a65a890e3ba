apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-fp8-llama-3-8b-qkv-decode-batch-64
  title: Llama 3 8B QKV, decode, batch 64
spec:
  operationSpecDigest: sha256:124aff24408587f171dda8aa785305d83e5df023126511c7cdc8851634fbe512
  axes:
    m: 64
    'n': 6144
    k: 4096
  tensors:
    x:
      shape: [64, 4096]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    weight:
      shape: [6144, 4096]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    x_scale:
      shape: [64, 1]
      dtype: fp32
      data:
        generator: get_inputs
    weight_scale:
      shape: [6144, 1]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
