apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32x4096-log-softmax-forward-batched-fp16-tileops-cost
spec:
  workloadDigest: sha256:6f90d2f207c999f4858dcaefedc4d03ccc0b08d937fd13f669de1bd2b51d7d1e
  flops: 0
  bytes: 16777216
  compulsoryBytes:
    read: 8388608
    written: 8388608
  dtype: fp16
  method: the sizes of its tensors
