apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x2048x7x7x1x1-adaptive-max-pooling-2d-with-indices-fp16-tileops-cost
spec:
  workloadDigest: sha256:c8568d516a2312116e2a7650a0fbee6ac92228b8e4f6e21d1b0cb373cb686467
  flops: 0
  bytes: 1769472
  compulsoryBytes:
    read: 1605632
    written: 163840
  dtype: fp16
  method: the sizes of its tensors
