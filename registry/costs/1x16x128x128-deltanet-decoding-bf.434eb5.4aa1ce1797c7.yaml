apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x16x128x128-deltanet-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:2a12e6ef4c858644c099b9e6cb3d4bd1236ddd35c085c52c04fc782cbd7a758a
  flops: 0
  bytes: 1064992
  compulsoryBytes:
    read: 536608
    written: 528384
  dtype: bf16
  method: the sizes of its tensors
