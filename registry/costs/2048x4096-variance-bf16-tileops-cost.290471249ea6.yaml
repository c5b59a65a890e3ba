apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-variance-bf16-tileops-cost
spec:
  workloadDigest: sha256:6186ff04f8e5bc6b81bd4eb362b00fce60693f2d65cd5922e2cc91e1b6ab5b2b
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: bf16
  method: the sizes of its tensors
