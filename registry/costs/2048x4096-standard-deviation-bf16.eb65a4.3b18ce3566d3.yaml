apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-standard-deviation-bf16-tileops-cost
spec:
  workloadDigest: sha256:6e5bfb28610399bd91a1d1b682062956b0b858e3ee3cdff8e1714a12a212acee
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: bf16
  method: the sizes of its tensors
