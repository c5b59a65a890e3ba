apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-maximum-bf16-tileops-cost
spec:
  workloadDigest: sha256:a8f679f30eea0c61f9db674fa15f94a29916543f45b220c3445c217908f85873
  flops: 0
  bytes: 4194432
  compulsoryBytes:
    read: 4194304
    written: 128
  dtype: bf16
  method: the sizes of its tensors
