apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-backward-llama-3-70b-training-8192-tokens-cost
spec:
  workloadDigest: sha256:f1e4b3a0aaee76c9b8f490e8ef85f78742a823e9e1083a98a84ff5006327bf54
  flops: 603979776
  bytes: 402718720
  compulsoryBytes:
    read: 268484608
    written: 134234112
  dtype: bf16
  method: the formula 9 * tokens * hidden, and the sizes of the tensors that a call touches
