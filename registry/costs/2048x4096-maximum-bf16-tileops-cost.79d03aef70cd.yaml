apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-maximum-bf16-tileops-cost
spec:
  workloadDigest: sha256:db41828ade5e339002fd2ca221b3047b34e08c3211d1515325a5993502bac4c5
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: bf16
  method: the sizes of its tensors
