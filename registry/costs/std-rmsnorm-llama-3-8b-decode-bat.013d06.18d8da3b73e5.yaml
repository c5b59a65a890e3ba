apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-llama-3-8b-decode-batch-64-cost
spec:
  workloadDigest: sha256:74e773f665be1ef67d4aeb30ee4c2d4fb70a90e99f38b5ae36035d5685fbfbbd
  flops: 1048576
  bytes: 1056768
  compulsoryBytes:
    read: 532480
    written: 524288
  dtype: bf16
  problem:
    operation: rmsnorm
    axes:
      b: 64
      h: 4096
  method: the formula 4 * tokens * hidden, and the sizes of the tensors that a call touches
