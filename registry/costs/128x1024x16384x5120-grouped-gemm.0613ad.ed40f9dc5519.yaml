apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 128x1024x16384x5120-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:16153e44f8534014399742bd80807a17709bfaf2235ad0ee99f5704e8f6ba43a
  flops: 21990232555520
  bytes: 27111981056
  compulsoryBytes:
    read: 22817013760
    written: 4294967296
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
