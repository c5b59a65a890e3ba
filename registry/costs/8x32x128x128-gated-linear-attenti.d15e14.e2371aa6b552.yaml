apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x32x128x128-gated-linear-attention-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:cc2acaf7267f4a6e0e3b51f4fd0015c3064044defe95eeaed4e9cd097ec51aa0
  flops: 0
  bytes: 17104896
  compulsoryBytes:
    read: 8650752
    written: 8454144
  dtype: bf16
  method: the sizes of its tensors
