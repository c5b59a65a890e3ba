apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x16x64x128-mamba-2-state-passing-with-initial-states-fp16-tileops
  description: mamba2-1p3b-b1-s4k-dstate-init-states
spec:
  operationSpecDigest: sha256:09267c594ce7abf879fbcdb3d92eda2ec5a9f68f253001be2f699a137a2b065a
  axes:
    batch: 1
    chunks: 16
    heads: 64
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
