apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x16x64x8192-mamba-2-state-passing-with-initial-states-fp32-tileops-cost
spec:
  workloadDigest: sha256:3a86a65ff539bb2c682e04ecf992ab3039e8dc468837493c153bd632ef175334
  flops: 0
  bytes: 71307264
  compulsoryBytes:
    read: 35655680
    written: 35651584
  dtype: fp32
  method: the sizes of its tensors
