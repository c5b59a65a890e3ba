apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-rmsnorm-llama-3-8b-prefill-8192-tokens
  title: Llama 3 8B, prefill, 8,192 tokens
spec:
  operationSpecDigest: sha256:839432f494e3feec093e49c042ed93bcf69a68d0e669adba1124ff3feedf5a7b
  axes:
    tokens: 8192
    hidden: 4096
  tensors:
    x:
      shape: [8192, 4096]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [4096]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
