apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 16x128x2048x5x2x2x2x1-max-pooling-1d-bf16-tileops-cost
spec:
  workloadDigest: sha256:fcfc3b84d43c3c3486e3c72ac62084b0035fe8d8e2feb4f9351282577b46b237
  flops: 0
  bytes: 12578816
  compulsoryBytes:
    read: 8388608
    written: 4190208
  dtype: bf16
  method: the sizes of its tensors
