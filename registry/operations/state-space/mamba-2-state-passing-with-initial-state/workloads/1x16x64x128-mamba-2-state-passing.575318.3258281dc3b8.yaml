apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x16x64x128-mamba-2-state-passing-with-initial-states-bf16-tileops
  description: mamba2-1p3b-b1-s4k-dstate-init-states
spec:
  operationSpecDigest: sha256:f0d16dfd960b3e97cf793a9e03f6159b0b08a0443f898dc27bdb027afd3a086e
  axes:
    batch: 1
    chunks: 16
    heads: 64
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
