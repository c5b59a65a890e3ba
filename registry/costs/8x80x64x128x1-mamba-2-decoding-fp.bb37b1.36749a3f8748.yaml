apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x80x64x128x1-mamba-2-decoding-fp16-tileops-cost
spec:
  workloadDigest: sha256:6267abf49f9bc93ee4e0c85b650f04543812b33a3ce177c05059e365f169b3bb
  flops: 0
  bytes: 44978176
  compulsoryBytes:
    read: 23842816
    written: 21135360
  dtype: fp16
  method: the sizes of its tensors
