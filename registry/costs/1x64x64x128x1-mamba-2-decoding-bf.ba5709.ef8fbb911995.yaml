apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x64x64x128x1-mamba-2-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:5192359da509afed6a00f14d7e6bff691433a7d8464aac746fd95bbf0e33a785
  flops: 0
  bytes: 6332928
  compulsoryBytes:
    read: 4219392
    written: 2113536
  dtype: bf16
  method: the sizes of its tensors
