apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-count-of-nonzeros-fp16-tileops-cost
spec:
  workloadDigest: sha256:4067e66dcd944c99c57a9d4b803914df9e38beb1f93d42f50b76c30799c45008
  flops: 0
  bytes: 16793600
  compulsoryBytes:
    read: 16777216
    written: 16384
  dtype: fp16
  method: the sizes of its tensors
