apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x8192x4x64x64x64-gated-linear-attention-bf16-tileops
  description: gla-noinit-b2-s8k-h4-d64
spec:
  operationSpecDigest: sha256:b4e9d754cce6c891f30b43420ac78eb37ffc518109bcbaccd7e8ffd8678ab82a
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
