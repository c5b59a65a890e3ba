apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x16x56x56x2x2x2x2x2x2x0x0x0x0-max-pooling-3d-with-indices-fp16-tileops-cost
spec:
  workloadDigest: sha256:e7e9f8ac7a244056a291bf48ec447a885cf8e6cd40cd7bfb376458835a0b4c14
  flops: 0
  bytes: 83492864
  compulsoryBytes:
    read: 51380224
    written: 32112640
  dtype: fp16
  method: the sizes of its tensors
