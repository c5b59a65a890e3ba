apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-add-rmsnorm-llama-3-8b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:0db4c841958e7f66b83a9e7fcac9824f40373d356dfd7b4cd1fbf5adf2eecdc0
  flops: 167772160
  bytes: 268443648
  compulsoryBytes:
    read: 134225920
    written: 134217728
  dtype: bf16
  method: the formula 5 * tokens * hidden, and the sizes of the tensors that a call touches
