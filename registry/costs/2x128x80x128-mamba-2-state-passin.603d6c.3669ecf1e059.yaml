apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x128x80x128-mamba-2-state-passing-fp16-tileops-cost
spec:
  workloadDigest: sha256:d466b69cbd3f7bcb560ba88051a494f072197f952eda506496955896707ed3b0
  flops: 0
  bytes: 15892480
  compulsoryBytes:
    read: 5324800
    written: 10567680
  dtype: fp16
  method: the sizes of its tensors
