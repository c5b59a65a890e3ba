apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-moe-qwen3-30b-a3b-prefill-4096-tokens-cost
spec:
  workloadDigest: sha256:6d88f05168064d22724d3a6763ff68d2aa9d6dac0f9f866a0ffbff7488a282b5
  flops: 309237645312
  bytes: 1241776128
  compulsoryBytes:
    read: 1224998912
    written: 16777216
  dtype: bf16
  method: the formula 6 * tokens * top_k * hidden * intermediate, and the sizes of the tensors that a call touches
