apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-variance-and-mean-bf16-tileops-cost
spec:
  workloadDigest: sha256:31fd66fcf6197d0c995a0e24f46f31d7a795c36c05c353f77e66eb6d8f5fbedf
  flops: 0
  bytes: 16785408
  compulsoryBytes:
    read: 16777216
    written: 8192
  dtype: bf16
  method: the sizes of its tensors
