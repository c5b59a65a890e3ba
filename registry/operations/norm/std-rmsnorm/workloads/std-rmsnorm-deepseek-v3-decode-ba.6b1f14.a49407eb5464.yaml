apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-rmsnorm-deepseek-v3-decode-batch-128
  title: DeepSeek-V3, decode, batch 128
spec:
  operationSpecDigest: sha256:839432f494e3feec093e49c042ed93bcf69a68d0e669adba1124ff3feedf5a7b
  axes:
    tokens: 128
    hidden: 7168
  tensors:
    x:
      shape: [128, 7168]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [7168]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
