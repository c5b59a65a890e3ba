apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x2048x4x64x64x64-gated-linear-attention-bf16-tileops
  description: gla-noinit-b2-s2k-h4-d64
spec:
  operationSpecDigest: sha256:b4e9d754cce6c891f30b43420ac78eb37ffc518109bcbaccd7e8ffd8678ab82a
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
