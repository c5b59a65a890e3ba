apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-quantise-fp8-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:cdd754928f67e33c3092f2b8d970f08e10d46fe3d35acb1591091ae68783bb56
  flops: 196608
  bytes: 196864
  compulsoryBytes:
    read: 131072
    written: 65792
  dtype: bf16
  method: the formula 3 * tokens * hidden, and the sizes of the tensors that a call touches
