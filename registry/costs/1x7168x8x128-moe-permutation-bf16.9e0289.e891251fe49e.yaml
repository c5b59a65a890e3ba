apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x7168x8x128-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:cdf5538e53b508ba216b1115ff82aea999d1450ec825222bfd69258d1a2bbe04
  flops: 0
  bytes: 129056
  compulsoryBytes:
    read: 14368
    written: 114688
  dtype: bf16
  method: the sizes of its tensors
