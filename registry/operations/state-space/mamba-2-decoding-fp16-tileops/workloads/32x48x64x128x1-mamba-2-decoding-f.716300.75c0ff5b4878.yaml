apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x48x64x128x1-mamba-2-decoding-fp16-tileops
  description: mamba2-780m-decode-b32
spec:
  operationSpecDigest: sha256:132ff2f9ae68548b147331572e04d6511d2dd2e8bfe4061d0a73659e85cb9599
  axes:
    batch: 32
    heads: 48
    head_dim: 64
    state_dim: 128
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
