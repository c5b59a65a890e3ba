apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32x128x128-gated-linear-attention-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:24f98fb85c29b79c9338c221cbaeef16cc5b9b839613864eeb7f8f88f1bfa2ca
  flops: 0
  bytes: 2138112
  compulsoryBytes:
    read: 1081344
    written: 1056768
  dtype: bf16
  method: the sizes of its tensors
