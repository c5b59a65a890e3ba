apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x32x128-rope-forward-longrope-scaling-fp16-tileops
  description: longrope-2d-b1-s8k-h32-d128
spec:
  operationSpecDigest: sha256:77bd5aaed2dd11d504a3c677f4eb4284370ed3a1ddbae85a0f239150004a277f
  axes:
    batch: 1
    seq_len: 8192
    heads: 32
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
