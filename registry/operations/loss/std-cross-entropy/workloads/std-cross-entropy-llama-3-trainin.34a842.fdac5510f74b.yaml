apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-cross-entropy-llama-3-training-4096-tokens
  title: Llama 3, training, 4,096 tokens
spec:
  operationSpecDigest: sha256:81c91ba19a546aca13c6a9c069f76ec241089a59aa50dea4cd65f3115ceb21cc
  axes:
    tokens: 4096
    vocab: 128256
  tensors:
    logits:
      shape: [4096, 128256]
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
