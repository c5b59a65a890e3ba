apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x128x64x32768-mla-decoding-bf16-tileops
  description: deepseek-v2-32k
spec:
  operationSpecDigest: sha256:acd82773ebaad2d19f4441281b9beeb641e845ac84cce0b8293261ab69d240a9
  axes:
    batch: 8
    heads: 128
    head_dim: 128
    rope_dim: 64
    seq_len: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
