apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32x4096-log-softmax-forward-batched-bf16-tileops-cost
spec:
  workloadDigest: sha256:f1d66bdfdda7a3179588284d1fecc32f590a6b01ae9333a195bc1c9fdeaf268b
  flops: 0
  bytes: 16777216
  compulsoryBytes:
    read: 8388608
    written: 8388608
  dtype: bf16
  method: the sizes of its tensors
