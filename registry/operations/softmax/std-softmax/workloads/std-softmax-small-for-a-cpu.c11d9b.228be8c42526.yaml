apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-softmax-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:4fbe4a649752dc7414e054f2c0476734365680ad48b833dcd0f74ae9ab4d8869
  axes:
    rows: 32
    columns: 2048
  tensors:
    logits:
      shape: [32, 2048]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
