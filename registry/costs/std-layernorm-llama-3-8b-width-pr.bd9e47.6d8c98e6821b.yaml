apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-layernorm-llama-3-8b-width-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:b003dc931d00f0f793cebdea7003c6606ecb923113f7353c9356fd213f462a2b
  flops: 234881024
  bytes: 134234112
  compulsoryBytes:
    read: 67125248
    written: 67108864
  dtype: bf16
  problem:
    operation: layernorm
    axes:
      b: 8192
      h: 4096
  method: the formula 7 * tokens * hidden, and the sizes of the tensors that a call touches
