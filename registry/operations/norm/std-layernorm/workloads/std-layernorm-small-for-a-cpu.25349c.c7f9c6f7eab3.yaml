apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-layernorm-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:4362bd6fed741f90f510291ef5f4366e713ba40d207a494c36620cecfecf77a6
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
    bias:
      shape: [1024]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
