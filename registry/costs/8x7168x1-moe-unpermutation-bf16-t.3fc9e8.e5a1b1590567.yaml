apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x7168x1-moe-unpermutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:bac7bd7de928377da5cd8aac99082e28399f8cd70f1430596f2e31ed8b71b3e9
  flops: 0
  bytes: 129088
  compulsoryBytes:
    read: 114752
    written: 14336
  dtype: bf16
  method: the sizes of its tensors
