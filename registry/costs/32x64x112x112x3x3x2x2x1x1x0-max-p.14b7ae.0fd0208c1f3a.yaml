apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x112x112x3x3x2x2x1x1x0-max-pooling-2d-fp16-tileops-cost
spec:
  workloadDigest: sha256:62efe0ddcb65d0eefe8c157b2a9f0b615ae8a8b7c38267f5385caa36dd9012af
  flops: 0
  bytes: 64225280
  compulsoryBytes:
    read: 51380224
    written: 12845056
  dtype: fp16
  method: the sizes of its tensors
