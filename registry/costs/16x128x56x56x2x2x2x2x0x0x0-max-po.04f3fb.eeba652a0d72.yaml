apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-with-indices-fp16-tileops-cost
spec:
  workloadDigest: sha256:be95d9958a8f486437a4f3a44d9edd8395c4d276719ce6bb3e2da5091b43c446
  flops: 0
  bytes: 28901376
  compulsoryBytes:
    read: 12845056
    written: 16056320
  dtype: fp16
  method: the sizes of its tensors
