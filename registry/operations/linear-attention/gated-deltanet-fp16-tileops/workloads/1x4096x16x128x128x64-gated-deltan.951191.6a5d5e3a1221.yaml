apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x16x128x128x64-gated-deltanet-fp16-tileops
  description: gdn-bthd-b1-s4k-h16-d128
spec:
  operationSpecDigest: sha256:e2849263bc4c5a6dbe2cd242c3464065fc44dba968f0201d1d18473369d6c34c
  axes:
    batch: 1
    seq_len: 4096
    heads: 16
    key_dim: 128
    value_dim: 128
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
