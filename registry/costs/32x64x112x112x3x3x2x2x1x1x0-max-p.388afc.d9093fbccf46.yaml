apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x112x112x3x3x2x2x1x1x0-max-pooling-2d-with-indices-bf16-tileops-cost
spec:
  workloadDigest: sha256:b225921eb788907c695646d839cbc49df16414bda93f236c65330d25fe8305be
  flops: 0
  bytes: 115605504
  compulsoryBytes:
    read: 51380224
    written: 64225280
  dtype: bf16
  method: the sizes of its tensors
