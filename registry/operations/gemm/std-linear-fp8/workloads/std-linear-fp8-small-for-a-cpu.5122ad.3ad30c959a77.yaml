apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-fp8-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:124aff24408587f171dda8aa785305d83e5df023126511c7cdc8851634fbe512
  axes:
    m: 32
    'n': 128
    k: 512
  tensors:
    x:
      shape: [32, 512]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    weight:
      shape: [128, 512]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    x_scale:
      shape: [32, 1]
      dtype: fp32
      data:
        generator: get_inputs
    weight_scale:
      shape: [128, 1]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
