apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-top-k-deepseek-v3-router-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:b2fd660528457e7fdd1ac25a3b957b6c70ec49680ca4ba2920847abf4b7da73b
  flops: 2097152
  bytes: 9175040
  compulsoryBytes:
    read: 8388608
    written: 786432
  dtype: fp32
  method: the formula rows * columns, and the sizes of the tensors that a call touches
