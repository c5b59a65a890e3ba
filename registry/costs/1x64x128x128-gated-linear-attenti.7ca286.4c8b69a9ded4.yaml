apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x64x128x128-gated-linear-attention-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:7af2ce3236e211ee159d7b2390b7d22e9064d596bb948d9d0b3e1768e282679c
  flops: 0
  bytes: 4276224
  compulsoryBytes:
    read: 2162688
    written: 2113536
  dtype: bf16
  method: the sizes of its tensors
