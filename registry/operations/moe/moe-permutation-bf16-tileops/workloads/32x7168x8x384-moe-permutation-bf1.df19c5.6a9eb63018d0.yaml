apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x7168x8x384-moe-permutation-bf16-tileops
  description: kimi-k2-small
spec:
  operationSpecDigest: sha256:ff56e03607fbcc741b93fd2c378a5a6002d0841b33b7a5664524ce4a13968a75
  axes:
    tokens: 32
    hidden: 7168
    top_k: 8
    experts: 384
  tensors: {}
  correctness:
    comparator: not_asserted
