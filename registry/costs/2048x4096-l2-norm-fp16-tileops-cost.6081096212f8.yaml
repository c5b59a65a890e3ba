apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-l2-norm-fp16-tileops-cost
spec:
  workloadDigest: sha256:2913703c5122e405d1409758306b0647015b558e10700b7169caedab5a17f235
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: fp16
  method: the sizes of its tensors
