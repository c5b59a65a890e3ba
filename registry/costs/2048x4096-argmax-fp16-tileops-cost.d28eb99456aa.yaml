apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-argmax-fp16-tileops-cost
spec:
  workloadDigest: sha256:35454c13c0169879b1c2edb5a27f0356a6dd2dda10d4276ec15a3e8df6797723
  flops: 0
  bytes: 16793600
  compulsoryBytes:
    read: 16777216
    written: 16384
  dtype: fp16
  method: the sizes of its tensors
