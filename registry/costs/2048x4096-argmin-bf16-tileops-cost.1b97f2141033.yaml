apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-argmin-bf16-tileops-cost
spec:
  workloadDigest: sha256:a3efcf758e8f563b4862c10a8193252333c6ee4062018404eca6121836808a9e
  flops: 0
  bytes: 16793600
  compulsoryBytes:
    read: 16777216
    written: 16384
  dtype: bf16
  method: the sizes of its tensors
