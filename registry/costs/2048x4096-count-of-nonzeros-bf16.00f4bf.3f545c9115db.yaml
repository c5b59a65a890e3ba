apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-count-of-nonzeros-bf16-tileops-cost
spec:
  workloadDigest: sha256:c72a036e9e8f073d45a0dad207075a1cdb009997d0c488113d56bc262b4d5eb5
  flops: 0
  bytes: 16793600
  compulsoryBytes:
    read: 16777216
    written: 16384
  dtype: bf16
  method: the sizes of its tensors
