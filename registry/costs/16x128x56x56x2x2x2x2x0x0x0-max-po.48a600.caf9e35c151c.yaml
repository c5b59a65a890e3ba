apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-with-indices-bf16-tileops-cost
spec:
  workloadDigest: sha256:50f30b9c8b6a45ccfcb5b5b56794463787ecc286f7db8596a85ec6fa1a715d45
  flops: 0
  bytes: 28901376
  compulsoryBytes:
    read: 12845056
    written: 16056320
  dtype: bf16
  method: the sizes of its tensors
