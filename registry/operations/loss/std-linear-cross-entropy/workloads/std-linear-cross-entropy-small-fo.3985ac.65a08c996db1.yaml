apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-cross-entropy-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:f28047417d2637b8cd4d05af7ff6cac14cf7f88166802027aae54f454817bb16
  axes:
    tokens: 32
    hidden: 64
    vocab: 256
  tensors:
    x:
      shape: [32, 64]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [256, 64]
      dtype: bf16
      data:
        generator: get_inputs
    targets:
      shape: [32]
      dtype: int64
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
