apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x32x128-rope-forward-yarn-scaling-fp16-tileops
  description: yarn-2d-b1-s8k-h32-d128
spec:
  operationSpecDigest: sha256:37ff28b73cce51a4b11c1c800906a6172cc310dc2303ee5631a0d1846a63ac5e
  axes:
    batch: 1
    seq_len: 8192
    heads: 32
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
