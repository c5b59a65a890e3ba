apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-llama-3-8b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:bff96332dd2ace397b91293ef47b518970a03b38127dbff33b51df2f7bb57b36
  flops: 134217728
  bytes: 134225920
  compulsoryBytes:
    read: 67117056
    written: 67108864
  dtype: bf16
  problem:
    operation: rmsnorm
    axes:
      b: 8192
      h: 4096
  method: the formula 4 * tokens * hidden, and the sizes of the tensors that a call touches
