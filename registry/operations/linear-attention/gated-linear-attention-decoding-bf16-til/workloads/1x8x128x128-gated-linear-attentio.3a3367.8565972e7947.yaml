apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8x128x128-gated-linear-attention-decoding-bf16-tileops
  description: gla-decode-serving-b1-h8-d128
spec:
  operationSpecDigest: sha256:a5186b2cdf2358111645f7dc17291243fc0228129728f04f75b9a974308c496c
  axes:
    batch: 1
    heads: 8
    key_dim: 128
    value_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
