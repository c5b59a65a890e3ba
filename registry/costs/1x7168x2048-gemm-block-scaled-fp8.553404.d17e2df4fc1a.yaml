apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x7168x2048-gemm-block-scaled-fp8-tileops-cost
spec:
  workloadDigest: sha256:dd1d559b8eac5ed7ebebc255a5eb4ab4784c015d16b25c4b8a87ff6fe334bce0
  flops: 29360128
  bytes: 15155264
  compulsoryBytes:
    read: 15140928
    written: 14336
  dtype: fp8_e4m3
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
