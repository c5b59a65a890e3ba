apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-variance-and-mean-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:8707274cd886a857c5412453ae5ee16cd16d57018d1b62d2c8edb03f70853e08
  flops: 0
  bytes: 4194816
  compulsoryBytes:
    read: 4194304
    written: 512
  dtype: fp16
  method: the sizes of its tensors
