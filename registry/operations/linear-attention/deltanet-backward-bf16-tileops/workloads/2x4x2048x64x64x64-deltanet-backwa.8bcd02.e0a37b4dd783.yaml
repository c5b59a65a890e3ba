apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x4x2048x64x64x64-deltanet-backward-bf16-tileops
  description: dn-bwd-b2-s2k-h4-d64
spec:
  operationSpecDigest: sha256:a52c5248ee828176198bf4368441b12f88a6edc592957f5bae6d0e513ea5803c
  axes:
    batch: 2
    heads: 4
    seq_len: 2048
    key_dim: 64
    value_dim: 64
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
