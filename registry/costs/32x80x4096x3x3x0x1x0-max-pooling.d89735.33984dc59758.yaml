apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x80x4096x3x3x0x1x0-max-pooling-1d-with-indices-fp16-tileops-cost
spec:
  workloadDigest: sha256:6bc16f8a50912f405b3b4b4afb57727ef1587b0e7c4e27182f7833b108c8038e
  flops: 0
  bytes: 55915520
  compulsoryBytes:
    read: 20971520
    written: 34944000
  dtype: fp16
  method: the sizes of its tensors
