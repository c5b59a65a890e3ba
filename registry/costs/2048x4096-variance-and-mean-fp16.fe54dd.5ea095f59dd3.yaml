apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-variance-and-mean-fp16-tileops-cost
spec:
  workloadDigest: sha256:5d34179471c3458359301d2ef4f607fc559c3dc3e5da741b3620d2c8c600716e
  flops: 0
  bytes: 16785408
  compulsoryBytes:
    read: 16777216
    written: 8192
  dtype: fp16
  method: the sizes of its tensors
