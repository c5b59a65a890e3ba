apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x7168x8x384-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:df44a001d8ad606cd4df9eb5c93dc5b319ca63101839e7820573c1857c420c2e
  flops: 0
  bytes: 129056
  compulsoryBytes:
    read: 14368
    written: 114688
  dtype: bf16
  method: the sizes of its tensors
