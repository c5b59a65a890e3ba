apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x7168x2048-gemm-block-scaled-fp8-tileops-cost
spec:
  workloadDigest: sha256:5b2ab71b7ffc4d92b3c84e2e32344ba128ea45d26640ad0811db70a0656c4c59
  flops: 120259084288
  bytes: 82509824
  compulsoryBytes:
    read: 23789568
    written: 58720256
  dtype: fp8_e4m3
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
