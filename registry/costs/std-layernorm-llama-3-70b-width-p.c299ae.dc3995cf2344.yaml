apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-layernorm-llama-3-70b-width-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:3ea4c929bef3e55ba6fd44f5ccf7497f6c801b6145414fe9b26412fdd0d149dd
  flops: 469762048
  bytes: 268468224
  compulsoryBytes:
    read: 134250496
    written: 134217728
  dtype: bf16
  problem:
    operation: layernorm
    axes:
      b: 8192
      h: 8192
  method: the formula 7 * tokens * hidden, and the sizes of the tensors that a call touches
