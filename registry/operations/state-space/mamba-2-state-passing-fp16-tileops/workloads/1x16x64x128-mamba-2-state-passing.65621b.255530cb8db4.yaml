apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x16x64x128-mamba-2-state-passing-fp16-tileops
  description: mamba2-1p3b-b1-s4k-dstate
spec:
  operationSpecDigest: sha256:8e2d411b1c491fdc1771854ea8e44c6e3c3ff0d25338d038a469b2b13e0765da
  axes:
    batch: 1
    chunks: 16
    heads: 64
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
