apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-l1-norm-bf16-tileops-cost
spec:
  workloadDigest: sha256:f83868bd0c62fe1e8388e75ab66dc182977defd9df43232e20ddf9161ce0b4b8
  flops: 0
  bytes: 4194432
  compulsoryBytes:
    read: 4194304
    written: 128
  dtype: bf16
  method: the sizes of its tensors
