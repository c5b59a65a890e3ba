apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-llama-3-8b-qkv-decode-batch-64-cost
spec:
  workloadDigest: sha256:c99d36a99de75bb3942d72fecb1f6c79920a1e5b7c96667fe4e31aa607c59413
  flops: 3221225472
  bytes: 51642368
  compulsoryBytes:
    read: 50855936
    written: 786432
  dtype: bf16
  problem:
    operation: linear
    axes:
      m: 64
      k: 4096
      'n': 6144
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
