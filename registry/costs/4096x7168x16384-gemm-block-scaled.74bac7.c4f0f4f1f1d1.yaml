apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x7168x16384-gemm-block-scaled-fp8-tileops-cost
spec:
  workloadDigest: sha256:bf5123a11e7fb5c84777401f0ae74b612d6b3297a9e420900df5edc707fd3168
  flops: 962072674304
  bytes: 249036800
  compulsoryBytes:
    read: 190316544
    written: 58720256
  dtype: fp8_e4m3
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
