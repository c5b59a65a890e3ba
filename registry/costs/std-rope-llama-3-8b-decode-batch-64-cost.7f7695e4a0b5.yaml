apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rope-llama-3-8b-decode-batch-64-cost
spec:
  workloadDigest: sha256:0715df5d5d65b818f0f16642de3949f5bbb27e0e5eb61d1d2c6e96076ac6cab0
  flops: 983040
  bytes: 1344000
  compulsoryBytes:
    read: 655872
    written: 655360
  dtype: bf16
  method: the formula 3 * tokens * (heads + kv_heads) * head_dim, and the sizes of the tensors that a call touches
