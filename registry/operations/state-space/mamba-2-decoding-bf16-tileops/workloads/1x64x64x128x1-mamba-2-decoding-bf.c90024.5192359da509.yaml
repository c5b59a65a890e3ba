apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x64x64x128x1-mamba-2-decoding-bf16-tileops
  description: mamba2-1p3b-decode-b1
spec:
  operationSpecDigest: sha256:16b06ec0d8443683ab7c4e0f98e1fb6240a5a0c9a54f31b115cf00fb9ff0d3d3
  axes:
    batch: 1
    heads: 64
    head_dim: 64
    state_dim: 128
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
