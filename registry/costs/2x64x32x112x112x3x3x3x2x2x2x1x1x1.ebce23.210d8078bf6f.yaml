apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x64x32x112x112x3x3x3x2x2x2x1x1x1x1-max-pooling-3d-with-indices-bf16-tileops-cost
spec:
  workloadDigest: sha256:ae346cb408191f05bcd018c8e4328e59c484e3b3855afbbcb7bbf1589e09e97d
  flops: 0
  bytes: 173458688
  compulsoryBytes:
    read: 102760448
    written: 70698240
  dtype: bf16
  method: the sizes of its tensors
