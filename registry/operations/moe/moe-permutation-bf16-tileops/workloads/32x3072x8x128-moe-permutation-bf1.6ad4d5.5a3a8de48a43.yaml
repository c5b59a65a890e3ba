apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x3072x8x128-moe-permutation-bf16-tileops
  description: qwen3-30b-small
spec:
  operationSpecDigest: sha256:ff56e03607fbcc741b93fd2c378a5a6002d0841b33b7a5664524ce4a13968a75
  axes:
    tokens: 32
    hidden: 3072
    top_k: 8
    experts: 128
  tensors: {}
  correctness:
    comparator: not_asserted
