apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32768-all-bool-tileops-cost
spec:
  workloadDigest: sha256:387bf33b1f8e6ce2daf902ebe77b764039d49a246beeb9515e009a627acea48b
  flops: 0
  bytes: 1048608
  compulsoryBytes:
    read: 1048576
    written: 32
  dtype: bool
  method: the sizes of its tensors
