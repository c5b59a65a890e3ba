apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-cross-entropy-qwen3-32b-training-2048-tokens
  title: Qwen3 32B, training, 2,048 tokens
spec:
  operationSpecDigest: sha256:f28047417d2637b8cd4d05af7ff6cac14cf7f88166802027aae54f454817bb16
  axes:
    tokens: 2048
    hidden: 5120
    vocab: 151936
  tensors:
    x:
      shape: [2048, 5120]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [151936, 5120]
      dtype: bf16
      data:
        generator: get_inputs
    targets:
      shape: [2048]
      dtype: int64
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
