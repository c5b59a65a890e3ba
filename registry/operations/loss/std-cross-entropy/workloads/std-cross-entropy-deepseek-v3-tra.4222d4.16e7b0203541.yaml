apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-cross-entropy-deepseek-v3-training-2048-tokens
  title: DeepSeek-V3, training, 2,048 tokens
spec:
  operationSpecDigest: sha256:81c91ba19a546aca13c6a9c069f76ec241089a59aa50dea4cd65f3115ceb21cc
  axes:
    tokens: 2048
    vocab: 129280
  tensors:
    logits:
      shape: [2048, 129280]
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
