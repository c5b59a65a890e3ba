apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-mean-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:e672630c87c95d616b5e2bc20d32c65be4fbd78c567036cf62000e9aea57aa34
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: fp16
  method: the sizes of its tensors
