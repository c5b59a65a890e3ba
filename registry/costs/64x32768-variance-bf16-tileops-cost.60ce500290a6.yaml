apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-variance-bf16-tileops-cost
spec:
  workloadDigest: sha256:7d043a6006d263bf8d9df7b6512ce9695c01cee8acf10f53305367fbae6df954
  flops: 0
  bytes: 4194432
  compulsoryBytes:
    read: 4194304
    written: 128
  dtype: bf16
  method: the sizes of its tensors
