apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-cross-entropy-qwen3-30b-a3b-training-4096-tokens-cost
spec:
  workloadDigest: sha256:999c00461e5d5b2e53aea680e883aaf77569c744d3a40e620ba642d20ce11e82
  flops: 7647189270528
  bytes: 1278246916
  compulsoryBytes:
    read: 639139840
    written: 639107076
  dtype: bf16
  method: the formula 6 * tokens * hidden * vocab, and the sizes of the tensors that a call touches
