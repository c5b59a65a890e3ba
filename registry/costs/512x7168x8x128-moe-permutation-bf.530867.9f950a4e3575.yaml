apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 512x7168x8x128-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:3047021a6fa6fc9051c19761c89909340c19aab160f09992b451c1088f926456
  flops: 0
  bytes: 66076672
  compulsoryBytes:
    read: 7356416
    written: 58720256
  dtype: bf16
  method: the sizes of its tensors
