apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 16x128x2048x5x2x2x2x1-max-pooling-1d-with-indices-bf16-tileops-cost
spec:
  workloadDigest: sha256:f8cae36f5f5a39c9527aa78bf8319d851dfd38bbd8afce7e1bf19799685e24bf
  flops: 0
  bytes: 29339648
  compulsoryBytes:
    read: 8388608
    written: 20951040
  dtype: bf16
  method: the sizes of its tensors
