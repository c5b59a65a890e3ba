apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x16x64x8192-mamba-2-state-passing-with-initial-states-fp32-tileops
  description: mamba2-1p3b-b1-s4k-flat-init-states
spec:
  operationSpecDigest: sha256:5782671871a286d397a9635fbaff17d172902934e167864bd28466ebb1705268
  axes:
    batch: 1
    chunks: 16
    heads: 64
    state_dim: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
