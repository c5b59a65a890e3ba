apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 128x1024x5120x8192-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:bf320e2e4d2c8249ee32b114e6502a0636178a8317d7558cc2a44394901c327e
  flops: 10995116277760
  bytes: 14227079168
  compulsoryBytes:
    read: 12884901888
    written: 1342177280
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
