apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 512x3072x8x128-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:3c91568ad76026d207b26dbb3e24dfb90bd3124ddc1b0857c845010cc4b2b472
  flops: 0
  bytes: 28327936
  compulsoryBytes:
    read: 3162112
    written: 25165824
  dtype: bf16
  method: the sizes of its tensors
