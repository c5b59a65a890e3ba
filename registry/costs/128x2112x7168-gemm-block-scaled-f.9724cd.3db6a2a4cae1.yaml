apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 128x2112x7168-gemm-block-scaled-fp8-tileops-cost
spec:
  workloadDigest: sha256:cc72b7678f4d7c1df5fa6bf418d0fa0df3f67c278555e8dcdc2d16b29b712134
  flops: 3875536896
  bytes: 17098752
  compulsoryBytes:
    read: 16558080
    written: 540672
  dtype: fp8_e4m3
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
