apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x128x56x56x5x5x2x2x2x2x0-average-pooling-2d-fp16-tileops-cost
spec:
  workloadDigest: sha256:6df754d40e5f73ad0ef7c1ebcfed9f49a06635a7b0f7586aebaed9e557745eea
  flops: 0
  bytes: 2007040
  compulsoryBytes:
    read: 1605632
    written: 401408
  dtype: fp16
  method: the sizes of its tensors
