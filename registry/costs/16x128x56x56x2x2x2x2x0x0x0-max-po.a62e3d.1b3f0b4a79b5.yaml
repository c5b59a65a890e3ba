apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-bf16-tileops-cost
spec:
  workloadDigest: sha256:c184ca39eb67c98d1ca9b0a57cba073f537d073cdb501bb868a8a5007901657f
  flops: 0
  bytes: 16056320
  compulsoryBytes:
    read: 12845056
    written: 3211264
  dtype: bf16
  method: the sizes of its tensors
