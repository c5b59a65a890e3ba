apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x64x55x57x7x7-adaptive-max-pooling-2d-bf16-tileops-cost
spec:
  workloadDigest: sha256:8918ebfbe88c45a3807c950417b119a1d5bc2a8d758c57ee192053767fb04fb1
  flops: 0
  bytes: 815104
  compulsoryBytes:
    read: 802560
    written: 12544
  dtype: bf16
  method: the sizes of its tensors
