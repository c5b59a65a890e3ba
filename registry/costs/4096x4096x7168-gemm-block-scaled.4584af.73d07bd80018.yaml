apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x4096x7168-gemm-block-scaled-fp8-tileops-cost
spec:
  workloadDigest: sha256:37f1c65260c731a2978a244b2751447ff2851774281b89ca34d724fcda97b6f2
  flops: 240518168576
  bytes: 94109696
  compulsoryBytes:
    read: 60555264
    written: 33554432
  dtype: fp8_e4m3
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
