apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x128x56x56x6x6-adaptive-average-pooling-2d-fp16-tileops-cost
spec:
  workloadDigest: sha256:465efe5ffc2b5819ab6f0971dbb090118c42c5cdbbcb27ef706c735c83ae917d
  flops: 0
  bytes: 1624064
  compulsoryBytes:
    read: 1605632
    written: 18432
  dtype: fp16
  method: the sizes of its tensors
