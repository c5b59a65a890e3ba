apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-backward-qwen3-32b-training-4096-tokens-cost
spec:
  workloadDigest: sha256:7bca7fb09e8ae696c496826ac01852b22a2ee789870fc5945f3e29a80685a32e
  flops: 188743680
  bytes: 125865984
  compulsoryBytes:
    read: 83912704
    written: 41953280
  dtype: bf16
  method: the formula 9 * tokens * hidden, and the sizes of the tensors that a call touches
