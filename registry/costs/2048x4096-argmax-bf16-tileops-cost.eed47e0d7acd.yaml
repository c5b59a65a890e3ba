apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-argmax-bf16-tileops-cost
spec:
  workloadDigest: sha256:61a5bb54319b76726454652c1fb3ff045a433eb485105b68848dd5aff72508dd
  flops: 0
  bytes: 16793600
  compulsoryBytes:
    read: 16777216
    written: 16384
  dtype: bf16
  method: the sizes of its tensors
