apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x32x128x4096-rope-forward-positions-fp16-tileops
  description: position-ids-s2k-h32-d128
spec:
  operationSpecDigest: sha256:45dc25b6b2d0677f38d1b15c7c320b9f194f0d9fa958a54706e9d1b23bba16bc
  axes:
    tokens: 2048
    heads: 32
    head_dim: 128
    context: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
