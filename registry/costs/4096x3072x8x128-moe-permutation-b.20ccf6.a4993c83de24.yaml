apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x3072x8x128-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:5c63a1d6e6fb999d8daa8702c6fe75e1f02d7fafe7d4721c6e596f4415134013
  flops: 0
  bytes: 226623488
  compulsoryBytes:
    read: 25296896
    written: 201326592
  dtype: bf16
  method: the sizes of its tensors
