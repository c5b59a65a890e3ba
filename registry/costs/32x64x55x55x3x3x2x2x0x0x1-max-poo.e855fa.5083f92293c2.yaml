apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-fp16-tileops-cost
spec:
  workloadDigest: sha256:1fe4edc605c399a21516b3579a8171c693015bc51501abffc720640fa84d0be2
  flops: 0
  bytes: 15376384
  compulsoryBytes:
    read: 12390400
    written: 2985984
  dtype: fp16
  method: the sizes of its tensors
