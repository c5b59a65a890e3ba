apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x16384x4x64x64x64-gated-linear-attention-with-initial-state-fp16-tileops
  description: gla-init-b2-s16k-h4-d64
spec:
  operationSpecDigest: sha256:8dc8cce12238625de84c56a9d465c3b34073294524be7c0858fd4095ff4948de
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
