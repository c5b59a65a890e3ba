apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x112x112x3x3x2x2x1x1x0-max-pooling-2d-with-indices-fp16-tileops-cost
spec:
  workloadDigest: sha256:235182fdf8c8786ec43da641d4f71bf3e14489d9f43123b28ea975d3f3dca93a
  flops: 0
  bytes: 115605504
  compulsoryBytes:
    read: 51380224
    written: 64225280
  dtype: fp16
  method: the sizes of its tensors
