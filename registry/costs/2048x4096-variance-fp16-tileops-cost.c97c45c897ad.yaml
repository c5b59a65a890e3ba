apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-variance-fp16-tileops-cost
spec:
  workloadDigest: sha256:009fe55c1d205933dbceb6e0550b613414744168dc9c535d0615b56746e084ea
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: fp16
  method: the sizes of its tensors
