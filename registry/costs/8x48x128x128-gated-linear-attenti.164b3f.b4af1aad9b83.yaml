apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x48x128x128-gated-linear-attention-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:9bc159dc2d220d67b7918443811c7ef1314cd2446c2c5318771ba450cf28e028
  flops: 0
  bytes: 25657344
  compulsoryBytes:
    read: 12976128
    written: 12681216
  dtype: bf16
  method: the sizes of its tensors
