apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-l1-norm-bf16-tileops-cost
spec:
  workloadDigest: sha256:6290fd34ddebea13229099dd665a50a6ff3b6af8cd96a9ba6c1b48d0c203937b
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: bf16
  method: the sizes of its tensors
