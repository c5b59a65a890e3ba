apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x102400-argmax-bf16-tileops-cost
spec:
  workloadDigest: sha256:b34ec93ec9bd64b5244fe2f3d9bdba627eb5d2c8158c6254cd520e9865ef8e45
  flops: 0
  bytes: 819232
  compulsoryBytes:
    read: 819200
    written: 32
  dtype: bf16
  method: the sizes of its tensors
