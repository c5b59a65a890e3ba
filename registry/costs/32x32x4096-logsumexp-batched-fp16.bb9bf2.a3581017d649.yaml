apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32x4096-logsumexp-batched-fp16-tileops-cost
spec:
  workloadDigest: sha256:c5a8f90a918ca7a03374b098dcce25c1ca36cb3b78b3e881cf209a2679493f52
  flops: 0
  bytes: 8390656
  compulsoryBytes:
    read: 8388608
    written: 2048
  dtype: fp16
  method: the sizes of its tensors
