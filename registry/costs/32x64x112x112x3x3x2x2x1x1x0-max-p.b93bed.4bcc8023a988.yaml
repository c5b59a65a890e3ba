apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x112x112x3x3x2x2x1x1x0-max-pooling-2d-bf16-tileops-cost
spec:
  workloadDigest: sha256:ea832b14ffa01f376ddbfbc719f8bfebaa18053fb1bdb1df8a1f72f1f34b77c8
  flops: 0
  bytes: 64225280
  compulsoryBytes:
    read: 51380224
    written: 12845056
  dtype: bf16
  method: the sizes of its tensors
