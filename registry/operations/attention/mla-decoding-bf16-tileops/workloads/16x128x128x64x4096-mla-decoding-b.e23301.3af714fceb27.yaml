apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x128x128x64x4096-mla-decoding-bf16-tileops
  description: deepseek-v3-4k
spec:
  operationSpecDigest: sha256:acd82773ebaad2d19f4441281b9beeb641e845ac84cce0b8293261ab69d240a9
  axes:
    batch: 16
    heads: 128
    head_dim: 128
    rope_dim: 64
    seq_len: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
