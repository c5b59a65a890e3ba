apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-fp8-qwen3-32b-qkv-prefill-4096-tokens-cost
spec:
  workloadDigest: sha256:197dff76d20f663621d7410e58db5c00cd8860a85fe786fd86dbe9ca9b7053db
  flops: 429496729600
  bytes: 157343744
  compulsoryBytes:
    read: 73457664
    written: 83886080
  dtype: fp8_e4m3
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
