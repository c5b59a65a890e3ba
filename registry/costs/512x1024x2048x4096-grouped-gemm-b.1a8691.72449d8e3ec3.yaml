apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 512x1024x2048x4096-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:5c06a716cf4e1f7246336f8af734367fbcd1132c6a8f5a63caf51c586ace7022
  flops: 8796093022208
  bytes: 15032385536
  compulsoryBytes:
    read: 12884901888
    written: 2147483648
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
