apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x4x8192x64x64x64-gated-deltanet-backward-bf16-tileops
  description: gdn-bwd-b2-s8k-h4-d64
spec:
  operationSpecDigest: sha256:dd806c42a563523092b941e7e25b0faf0512c0163dcc08973c2695e53f259fd5
  axes:
    batch: 2
    heads: 4
    seq_len: 8192
    key_dim: 64
    value_dim: 64
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
