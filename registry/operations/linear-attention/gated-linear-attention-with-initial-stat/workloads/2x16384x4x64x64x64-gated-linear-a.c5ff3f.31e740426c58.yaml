apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x16384x4x64x64x64-gated-linear-attention-with-initial-state-bf16-tileops
  description: gla-init-b2-s16k-h4-d64
spec:
  operationSpecDigest: sha256:e7c8b811e0c713b5813e0376e03338bb7518c7863415350cf4f2c8e5653195e7
  axes:
    batch: 2
    seq_len: 16384
    heads: 4
    key_dim: 64
    value_dim: 64
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
