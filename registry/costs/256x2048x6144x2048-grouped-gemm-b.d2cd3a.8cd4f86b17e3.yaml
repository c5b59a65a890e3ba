apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x2048x6144x2048-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:35181f5d89fe559460ed81e686ae2318104623eb6f9fafecbda4c2bf3ede4319
  flops: 13194139533312
  bytes: 15032385536
  compulsoryBytes:
    read: 8589934592
    written: 6442450944
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
