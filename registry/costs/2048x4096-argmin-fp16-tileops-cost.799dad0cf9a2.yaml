apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-argmin-fp16-tileops-cost
spec:
  workloadDigest: sha256:6a6962095060dafe5d68de0f32e99df3a97acb554214801c3ef63ac4df28b3d9
  flops: 0
  bytes: 16793600
  compulsoryBytes:
    read: 16777216
    written: 16384
  dtype: fp16
  method: the sizes of its tensors
