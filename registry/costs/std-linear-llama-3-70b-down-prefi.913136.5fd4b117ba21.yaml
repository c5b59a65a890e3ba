apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-llama-3-70b-down-prefill-4096-tokens-cost
spec:
  workloadDigest: sha256:d1320fa4bcf30f3548345dd4840a74d1662f0d79cd28aebb958e0d8d0b177fd0
  flops: 1924145348608
  bytes: 771751936
  compulsoryBytes:
    read: 704643072
    written: 67108864
  dtype: bf16
  problem:
    operation: linear
    axes:
      m: 4096
      k: 28672
      'n': 8192
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
