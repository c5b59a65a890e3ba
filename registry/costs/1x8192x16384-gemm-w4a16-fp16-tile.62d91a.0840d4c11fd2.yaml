apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x16384-gemm-w4a16-fp16-tileops-cost
spec:
  workloadDigest: sha256:8a8bfa2c52ebe77054412c6894e6a46be23310599d2f3b25d97afac4496cd07d
  flops: 268435456
  bytes: 67158016
  compulsoryBytes:
    read: 67141632
    written: 16384
  dtype: fp16
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
