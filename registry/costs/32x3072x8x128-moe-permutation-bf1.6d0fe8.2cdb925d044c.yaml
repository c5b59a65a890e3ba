apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x3072x8x128-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:5a3a8de48a43593f24ebb064f257af3a47d71fb03b0aecc6d24d3fe2ef22c8ff
  flops: 0
  bytes: 1770496
  compulsoryBytes:
    read: 197632
    written: 1572864
  dtype: bf16
  method: the sizes of its tensors
