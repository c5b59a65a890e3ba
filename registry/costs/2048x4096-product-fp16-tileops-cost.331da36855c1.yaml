apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-product-fp16-tileops-cost
spec:
  workloadDigest: sha256:ce6a8949ae4460a5166b77d8ff5e2136b8428c49c8ce69e0a21bb97c2e2afa9e
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: fp16
  method: the sizes of its tensors
