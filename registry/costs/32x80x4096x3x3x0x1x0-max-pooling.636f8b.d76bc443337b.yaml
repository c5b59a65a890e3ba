apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x80x4096x3x3x0x1x0-max-pooling-1d-fp16-tileops-cost
spec:
  workloadDigest: sha256:7886ed895350ff2bf66ca1fae2c0bcd2ba229c1d60c956ecf4b0c704cbf3352d
  flops: 0
  bytes: 27960320
  compulsoryBytes:
    read: 20971520
    written: 6988800
  dtype: fp16
  method: the sizes of its tensors
