apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-cross-entropy-qwen3-training-4096-tokens-cost
spec:
  workloadDigest: sha256:76f0f86903a7908d9d17b979b81f5c206a5f085780b03b5209a34885f8bd749c
  flops: 3733979136
  bytes: 2489352196
  compulsoryBytes:
    read: 1244692480
    written: 1244659716
  dtype: bf16
  method: the formula 6 * tokens * vocab, and the sizes of the tensors that a call touches
