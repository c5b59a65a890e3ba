apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x16384x4x64x64x64-gated-deltanet-fp16-tileops
  description: gdn-bthd-b2-s16k-h4-d64
spec:
  operationSpecDigest: sha256:e2849263bc4c5a6dbe2cd242c3464065fc44dba968f0201d1d18473369d6c34c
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
