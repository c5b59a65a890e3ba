apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-minimum-fp16-tileops-cost
spec:
  workloadDigest: sha256:158938136a5efa54b4b5f67fe1933e71f9bc20405fced9290cd8a21d93dd523a
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: fp16
  method: the sizes of its tensors
