apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x64x128x128-deltanet-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:2aa51346224923a622e72e4d1eff195eb3327bda4a9601169e4c9b414ca7e545
  flops: 0
  bytes: 34079744
  compulsoryBytes:
    read: 17171456
    written: 16908288
  dtype: bf16
  method: the sizes of its tensors
