apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x2048x1x64-rope-forward-fp16-tileops-cost
spec:
  workloadDigest: sha256:3a9d90dc740ef194f0cf2260afa2b9ef860287c60611ca28490c6353ee7f5a82
  flops: 0
  bytes: 524288
  compulsoryBytes:
    read: 262144
    written: 262144
  dtype: fp16
  method: the sizes of its tensors
