apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-maximum-fp16-tileops-cost
spec:
  workloadDigest: sha256:9ef1f4b43f0e02648517a5c14377a23e1139f3f9d43f8769ab566225c695af95
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: fp16
  method: the sizes of its tensors
