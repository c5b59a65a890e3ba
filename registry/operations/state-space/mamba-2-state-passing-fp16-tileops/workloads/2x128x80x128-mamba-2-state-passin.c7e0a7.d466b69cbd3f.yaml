apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x128x80x128-mamba-2-state-passing-fp16-tileops
  description: mamba2-2p7b-b2-s32k-dstate
spec:
  operationSpecDigest: sha256:8e2d411b1c491fdc1771854ea8e44c6e3c3ff0d25338d038a469b2b13e0765da
  axes:
    batch: 2
    chunks: 128
    heads: 80
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
