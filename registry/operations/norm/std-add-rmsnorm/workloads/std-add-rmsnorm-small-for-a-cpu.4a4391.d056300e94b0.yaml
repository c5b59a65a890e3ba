apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-add-rmsnorm-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:de10db872122d31a6dc1ec41dc9dce1b81ab497f543b2694db9541deea849e44
  axes:
    tokens: 64
    hidden: 1024
  tensors:
    x:
      shape: [64, 1024]
      dtype: bf16
      data:
        generator: get_inputs
    residual:
      shape: [64, 1024]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [1024]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
