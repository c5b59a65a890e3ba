apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rope-qwen3-30b-a3b-decode-batch-128-cost
spec:
  workloadDigest: sha256:59a949f9f393ff98fb41dd5b934d7ef25a1dfffb2d615ad6f6a63c0943d97a6a
  flops: 1769472
  bytes: 2425856
  compulsoryBytes:
    read: 1180672
    written: 1179648
  dtype: bf16
  method: the formula 3 * tokens * (heads + kv_heads) * head_dim, and the sizes of the tensors that a call touches
