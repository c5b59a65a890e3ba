apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-infinity-norm-bf16-tileops-cost
spec:
  workloadDigest: sha256:a5d3de7d7dcd89347a13a2c17d6caa27f47eb136f26195d21f7e60a9611b1285
  flops: 0
  bytes: 4194432
  compulsoryBytes:
    read: 4194304
    written: 128
  dtype: bf16
  method: the sizes of its tensors
