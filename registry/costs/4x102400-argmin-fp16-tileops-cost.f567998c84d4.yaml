apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x102400-argmin-fp16-tileops-cost
spec:
  workloadDigest: sha256:2131889844dddd0542b411d43c0bfd41f00c5266096185d4c1462391a50da6f9
  flops: 0
  bytes: 819232
  compulsoryBytes:
    read: 819200
    written: 32
  dtype: fp16
  method: the sizes of its tensors
