apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-mean-fp16-tileops-cost
spec:
  workloadDigest: sha256:1986b907923bc3c40c00950c888d3556f1d0c4b6d5c8a1553a73953da2f0f2b1
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: fp16
  method: the sizes of its tensors
