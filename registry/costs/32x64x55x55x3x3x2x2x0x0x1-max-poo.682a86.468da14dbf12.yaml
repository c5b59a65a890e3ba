apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-with-indices-bf16-tileops-cost
spec:
  workloadDigest: sha256:54258ad5c4af63b1dfbcf6ba3b3eceef84981eaf24faadcf5ecdc2a4ce5f85d2
  flops: 0
  bytes: 27320320
  compulsoryBytes:
    read: 12390400
    written: 14929920
  dtype: bf16
  method: the sizes of its tensors
