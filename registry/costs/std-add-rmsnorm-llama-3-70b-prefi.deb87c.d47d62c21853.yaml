apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-add-rmsnorm-llama-3-70b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:782e104dc452fe00e23be421bdde0ef29e8ee1aa0bae0f4dc6d8615185587184
  flops: 335544320
  bytes: 536887296
  compulsoryBytes:
    read: 268451840
    written: 268435456
  dtype: bf16
  method: the formula 5 * tokens * hidden, and the sizes of the tensors that a call touches
