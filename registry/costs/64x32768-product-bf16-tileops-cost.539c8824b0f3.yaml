apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-product-bf16-tileops-cost
spec:
  workloadDigest: sha256:6128b17a8f9da64e6b55bbb075f0978108b89df5535e248b6888d03fe53f636c
  flops: 0
  bytes: 4194432
  compulsoryBytes:
    read: 4194304
    written: 128
  dtype: bf16
  method: the sizes of its tensors
