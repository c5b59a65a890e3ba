apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-deepseek-v3-decode-batch-128-cost
spec:
  workloadDigest: sha256:a49407eb5464d2c0ab02f5d8a42cd936fdb5bf1348fbcc7716d45ae1c8d6b4a7
  flops: 3670016
  bytes: 3684352
  compulsoryBytes:
    read: 1849344
    written: 1835008
  dtype: bf16
  problem:
    operation: rmsnorm
    axes:
      b: 128
      h: 7168
  method: the formula 4 * tokens * hidden, and the sizes of the tensors that a call touches
