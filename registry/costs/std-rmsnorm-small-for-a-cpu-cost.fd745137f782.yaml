apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:395a226b63047f0f6cb7d71b872df99e22c8649970e563de27feeaa574c3957b
  flops: 262144
  bytes: 264192
  compulsoryBytes:
    read: 133120
    written: 131072
  dtype: bf16
  problem:
    operation: rmsnorm
    axes:
      b: 64
      h: 1024
  method: the formula 4 * tokens * hidden, and the sizes of the tensors that a call touches
