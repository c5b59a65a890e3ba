apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-cross-entropy-qwen3-30b-a3b-training-4096-tokens
  title: Qwen3 30B-A3B, training, 4,096 tokens
spec:
  operationSpecDigest: sha256:f28047417d2637b8cd4d05af7ff6cac14cf7f88166802027aae54f454817bb16
  axes:
    tokens: 4096
    hidden: 2048
    vocab: 151936
  tensors:
    x:
      shape: [4096, 2048]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [151936, 2048]
      dtype: bf16
      data:
        generator: get_inputs
    targets:
      shape: [4096]
      dtype: int64
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
