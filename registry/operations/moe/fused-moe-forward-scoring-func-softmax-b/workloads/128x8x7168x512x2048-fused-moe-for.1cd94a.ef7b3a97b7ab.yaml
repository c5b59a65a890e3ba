apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 128x8x7168x512x2048-fused-moe-forward-scoring-func-softmax-bf16-tileops
  description: qwen3-235b-decode
spec:
  operationSpecDigest: sha256:e9140ff5bfaff4b716e7afc0b1e51132bdea03769f2fc257a37f5af14b9f408f
  axes:
    experts: 128
    top_k: 8
    hidden: 7168
    tokens: 512
    intermediate: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
