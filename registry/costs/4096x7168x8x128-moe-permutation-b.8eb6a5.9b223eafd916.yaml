apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x7168x8x128-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:5d9cf4e0305dd5ef0f5fdbf7476a932f8080cb7f9a8f1c274e1f3f989256a685
  flops: 0
  bytes: 528613376
  compulsoryBytes:
    read: 58851328
    written: 469762048
  dtype: bf16
  method: the sizes of its tensors
