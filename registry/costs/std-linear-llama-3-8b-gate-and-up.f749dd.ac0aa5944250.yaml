apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-llama-3-8b-gate-and-up-prefill-4096-tokens-cost
spec:
  workloadDigest: sha256:32b0d8d27467a5cf6bfbbdfeb4ca13689b67729aafd4e0a0484b0a68626e6914
  flops: 962072674304
  bytes: 503316480
  compulsoryBytes:
    read: 268435456
    written: 234881024
  dtype: bf16
  problem:
    operation: linear
    axes:
      m: 4096
      k: 4096
      'n': 28672
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
