apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-rmsnorm-backward-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:c013292a452588b2e9ec6c4925bbc9232f015c55ccf5c93904a37647bbab883e
  axes:
    tokens: 64
    hidden: 1024
  tensors:
    x:
      shape: [64, 1024]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [1024]
      dtype: bf16
      data:
        generator: get_inputs
    grad:
      shape: [64, 1024]
      dtype: bf16
      data:
        generator: get_inputs
    rstd:
      shape: [64, 1]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
