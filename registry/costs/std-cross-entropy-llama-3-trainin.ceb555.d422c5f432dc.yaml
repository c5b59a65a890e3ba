apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-cross-entropy-llama-3-training-4096-tokens-cost
spec:
  workloadDigest: sha256:fdac5510f74badc6992c59752c0246952a8a4e776249eb580086b05e691fcadd
  flops: 3152019456
  bytes: 2101379076
  compulsoryBytes:
    read: 1050705920
    written: 1050673156
  dtype: bf16
  method: the formula 6 * tokens * vocab, and the sizes of the tensors that a call touches
