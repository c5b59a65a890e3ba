apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-cross-entropy-llama-3-8b-training-4096-tokens
  title: Llama 3 8B, training, 4,096 tokens
spec:
  operationSpecDigest: sha256:f28047417d2637b8cd4d05af7ff6cac14cf7f88166802027aae54f454817bb16
  axes:
    tokens: 4096
    hidden: 4096
    vocab: 128256
  tensors:
    x:
      shape: [4096, 4096]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [128256, 4096]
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
