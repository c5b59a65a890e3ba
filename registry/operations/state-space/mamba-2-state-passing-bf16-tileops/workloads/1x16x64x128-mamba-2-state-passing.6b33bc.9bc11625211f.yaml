apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x16x64x128-mamba-2-state-passing-bf16-tileops
  description: mamba2-1p3b-b1-s4k-dstate
spec:
  operationSpecDigest: sha256:dcd575b9f20a4ef3816cdf51332f82e63d55cfd11621c8407bc44d8940a3a5b0
  axes:
    batch: 1
    chunks: 16
    heads: 64
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
