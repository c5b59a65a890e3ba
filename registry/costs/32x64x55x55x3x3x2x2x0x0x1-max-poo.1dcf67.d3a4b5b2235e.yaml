apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-bf16-tileops-cost
spec:
  workloadDigest: sha256:134573e2b8e5b997829b43709b775f469c03e28360e1e1b1adffc9250618324a
  flops: 0
  bytes: 15376384
  compulsoryBytes:
    read: 12390400
    written: 2985984
  dtype: bf16
  method: the sizes of its tensors
