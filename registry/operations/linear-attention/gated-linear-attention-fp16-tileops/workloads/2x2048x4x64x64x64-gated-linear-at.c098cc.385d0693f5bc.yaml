apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x2048x4x64x64x64-gated-linear-attention-fp16-tileops
  description: gla-noinit-b2-s2k-h4-d64
spec:
  operationSpecDigest: sha256:bf8400dc5a3015e79ac0f3ac37673dc8054b8c325b3bee9a736cedca6c8fcf80
  axes:
    batch: 2
    seq_len: 2048
    heads: 4
    key_dim: 64
    value_dim: 64
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
