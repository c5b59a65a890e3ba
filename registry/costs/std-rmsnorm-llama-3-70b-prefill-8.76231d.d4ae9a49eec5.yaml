apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-llama-3-70b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:e9da213c4f6bfbf1259a3a46d72dbbb04b04c0a15fd90b5cb6309575d9122f37
  flops: 268435456
  bytes: 268451840
  compulsoryBytes:
    read: 134234112
    written: 134217728
  dtype: bf16
  problem:
    operation: rmsnorm
    axes:
      b: 8192
      h: 8192
  method: the formula 4 * tokens * hidden, and the sizes of the tensors that a call touches
