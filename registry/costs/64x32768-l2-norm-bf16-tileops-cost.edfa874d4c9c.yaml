apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-l2-norm-bf16-tileops-cost
spec:
  workloadDigest: sha256:3ef9f17817f450cefd2901c06c6823888b9a1ed959d49fc76b0b5322a14d6da0
  flops: 0
  bytes: 4194432
  compulsoryBytes:
    read: 4194304
    written: 128
  dtype: bf16
  method: the sizes of its tensors
