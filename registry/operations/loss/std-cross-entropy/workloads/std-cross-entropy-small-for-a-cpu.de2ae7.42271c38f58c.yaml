apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-cross-entropy-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:81c91ba19a546aca13c6a9c069f76ec241089a59aa50dea4cd65f3115ceb21cc
  axes:
    tokens: 32
    vocab: 2048
  tensors:
    logits:
      shape: [32, 2048]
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
