apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-cross-entropy-qwen3-32b-training-2048-tokens-cost
spec:
  workloadDigest: sha256:b5b7d08071dc9bfb48dc36f1b7740cd0d226c40791e6102c34910a596f97d96c
  flops: 9558986588160
  bytes: 3153608708
  compulsoryBytes:
    read: 1576812544
    written: 1576796164
  dtype: bf16
  method: the formula 6 * tokens * hidden * vocab, and the sizes of the tensors that a call touches
