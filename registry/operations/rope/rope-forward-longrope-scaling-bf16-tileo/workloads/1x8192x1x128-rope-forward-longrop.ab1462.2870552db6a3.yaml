apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x1x128-rope-forward-longrope-scaling-bf16-tileops
  description: longrope-1d-8k-d128
spec:
  operationSpecDigest: sha256:72721c24dcc8c8670d817123357b4256fe206c9729fd2caa2599c107770bad01
  axes:
    batch: 1
    seq_len: 8192
    heads: 1
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
