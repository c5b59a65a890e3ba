apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32x128x128-deltanet-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:05b848e34f4bc27a4496e70d8943897cf9d3790151b92a6ab83ddf46be8b3e20
  flops: 0
  bytes: 2129984
  compulsoryBytes:
    read: 1073216
    written: 1056768
  dtype: bf16
  method: the sizes of its tensors
