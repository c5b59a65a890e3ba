apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-fp8-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:3ad30c959a77abe60d35575f4e867ff4d85f37d44f0a6935b8d485bf1e13e6c8
  flops: 4194304
  bytes: 90752
  compulsoryBytes:
    read: 82560
    written: 8192
  dtype: fp8_e4m3
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
