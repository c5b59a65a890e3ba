apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x3072x32-moe-unpermutation-bf16-tileops
  description: small-hidden-small
spec:
  operationSpecDigest: sha256:41281ba99b480a8904c5754d14a079ce08ec981d9d0fb9e44abf32a86e834d8d
  axes:
    top_k: 8
    hidden: 3072
    tokens: 32
  tensors: {}
  correctness:
    comparator: not_asserted
