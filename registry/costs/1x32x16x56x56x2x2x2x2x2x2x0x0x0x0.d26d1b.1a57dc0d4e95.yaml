apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32x16x56x56x2x2x2x2x2x2x0x0x0x0-average-pooling-3d-fp16-tileops-cost
spec:
  workloadDigest: sha256:ed71168de1b458a512189b4a73ccfe2c9c3455db02b9376a4357aabb9d49cebb
  flops: 0
  bytes: 3612672
  compulsoryBytes:
    read: 3211264
    written: 401408
  dtype: fp16
  method: the sizes of its tensors
