apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x32x128x128-gated-linear-attention-decoding-bf16-tileops
  description: gla-decode-serving-b8-h32-d128
spec:
  operationSpecDigest: sha256:a5186b2cdf2358111645f7dc17291243fc0228129728f04f75b9a974308c496c
  axes:
    batch: 8
    heads: 32
    key_dim: 128
    value_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
