apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-cross-entropy-deepseek-v3-training-2048-tokens-cost
spec:
  workloadDigest: sha256:16e7b0203541d968b6a4db7ff563a198509aaa22abb6cf11dc8c835d02609e0b
  flops: 1588592640
  bytes: 1059078148
  compulsoryBytes:
    read: 529547264
    written: 529530884
  dtype: bf16
  method: the formula 6 * tokens * vocab, and the sizes of the tensors that a call touches
