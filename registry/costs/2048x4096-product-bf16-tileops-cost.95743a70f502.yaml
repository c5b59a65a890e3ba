apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-product-bf16-tileops-cost
spec:
  workloadDigest: sha256:069be37d772140ead215dc69b9c1a56ce68ae355b3e31427dc31cd8b0d3dc6e3
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: bf16
  method: the sizes of its tensors
