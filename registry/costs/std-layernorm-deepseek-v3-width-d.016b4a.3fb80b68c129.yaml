apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-layernorm-deepseek-v3-width-decode-batch-128-cost
spec:
  workloadDigest: sha256:3b3db69469945ef32942c37c4a9739055e32d3cef27ab0e32aa2e2bd2404b1b2
  flops: 6422528
  bytes: 3698688
  compulsoryBytes:
    read: 1863680
    written: 1835008
  dtype: bf16
  problem:
    operation: layernorm
    axes:
      b: 128
      h: 7168
  method: the formula 7 * tokens * hidden, and the sizes of the tensors that a call touches
