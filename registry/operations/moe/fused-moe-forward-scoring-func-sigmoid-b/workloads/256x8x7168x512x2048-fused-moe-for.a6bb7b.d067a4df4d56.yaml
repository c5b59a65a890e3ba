apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 256x8x7168x512x2048-fused-moe-forward-scoring-func-sigmoid-bf16-tileops
  description: deepseek-v3-decode
spec:
  operationSpecDigest: sha256:48f1bc3f98fc3dfdeeb822b6e846e6be484618f514057ca9484871fb4e8d7524
  axes:
    experts: 256
    top_k: 8
    hidden: 7168
    tokens: 512
    intermediate: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
