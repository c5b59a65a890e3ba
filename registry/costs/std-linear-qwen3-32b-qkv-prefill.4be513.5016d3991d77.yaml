apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-qwen3-32b-qkv-prefill-4096-tokens-cost
spec:
  workloadDigest: sha256:4147b1df0f108aa0e423b2681e577b188d8eb8e52d3ab97d1ca3347c01022cf5
  flops: 429496729600
  bytes: 230686720
  compulsoryBytes:
    read: 146800640
    written: 83886080
  dtype: bf16
  problem:
    operation: linear
    axes:
      m: 4096
      k: 5120
      'n': 10240
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
