apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-mean-bf16-tileops-cost
spec:
  workloadDigest: sha256:19247e354320b0218e2de30d7d90b3b9992847cee820553ef76706ea431289d5
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: bf16
  method: the sizes of its tensors
