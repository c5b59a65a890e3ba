apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-layernorm-qwen3-32b-width-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:f7016e1e86a44e7cfcce98841928ffb42da945d89c0a5dae87fd56774ab6155e
  flops: 293601280
  bytes: 167792640
  compulsoryBytes:
    read: 83906560
    written: 83886080
  dtype: bf16
  problem:
    operation: layernorm
    axes:
      b: 8192
      h: 5120
  method: the formula 7 * tokens * hidden, and the sizes of the tensors that a call touches
