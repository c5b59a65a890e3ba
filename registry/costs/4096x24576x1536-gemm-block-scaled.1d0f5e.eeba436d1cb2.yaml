apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x24576x1536-gemm-block-scaled-fp8-tileops-cost
spec:
  workloadDigest: sha256:d153b3ed92ab3c3b13206b8e1816dc311db872e2227abd48374877b23a885d97
  flops: 309237645312
  bytes: 246743040
  compulsoryBytes:
    read: 45416448
    written: 201326592
  dtype: fp8_e4m3
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
