apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-quantise-fp8-deepseek-v3-decode-batch-128-cost
spec:
  workloadDigest: sha256:1b11d2da0b58b65e2807a24881770cea389ca11b2a779272eae6ad532d9a0abe
  flops: 2752512
  bytes: 2753024
  compulsoryBytes:
    read: 1835008
    written: 918016
  dtype: bf16
  method: the formula 3 * tokens * hidden, and the sizes of the tensors that a call touches
