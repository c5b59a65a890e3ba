apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x102400-argmax-fp16-tileops-cost
spec:
  workloadDigest: sha256:13a81297e7543c7500f9c0a9b80976205859434e52a21d25a497cef17abfc4e0
  flops: 0
  bytes: 819232
  compulsoryBytes:
    read: 819200
    written: 32
  dtype: fp16
  method: the sizes of its tensors
