apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x112x112x3x3x2x2x1x1x0-max-pooling-2d-with-indices-fp32-tileops-cost
spec:
  workloadDigest: sha256:d7e0f27654a7e91dc0dd656906fef52c22db389c6431535c1af3fba5592e032d
  flops: 0
  bytes: 179830784
  compulsoryBytes:
    read: 102760448
    written: 77070336
  dtype: fp32
  method: the sizes of its tensors
