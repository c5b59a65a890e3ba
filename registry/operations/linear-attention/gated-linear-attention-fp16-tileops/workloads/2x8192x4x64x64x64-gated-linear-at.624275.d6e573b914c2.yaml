apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x8192x4x64x64x64-gated-linear-attention-fp16-tileops
  description: gla-noinit-b2-s8k-h4-d64
spec:
  operationSpecDigest: sha256:bf8400dc5a3015e79ac0f3ac37673dc8054b8c325b3bee9a736cedca6c8fcf80
  axes:
    batch: 2
    seq_len: 8192
    heads: 4
    key_dim: 64
    value_dim: 64
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
