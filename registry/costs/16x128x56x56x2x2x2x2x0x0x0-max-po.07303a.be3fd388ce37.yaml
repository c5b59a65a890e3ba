apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-fp16-tileops-cost
spec:
  workloadDigest: sha256:1720e5e5ccbd496d5cac3e9cb864965ed349a2125806f8fdec235abc060c7bae
  flops: 0
  bytes: 16056320
  compulsoryBytes:
    read: 12845056
    written: 3211264
  dtype: fp16
  method: the sizes of its tensors
