apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-standard-deviation-fp16-tileops-cost
spec:
  workloadDigest: sha256:1b7757f662dbb3c7e220f5cbb7ca68ddbc477e7ecccf29b220470b029e886282
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: fp16
  method: the sizes of its tensors
