apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-decode-llama-3-8b-decode-batch-64-context-2048-cost
spec:
  workloadDigest: sha256:cf318cb0ce0f80054cbe7b3444c8ec5a485dfeca89990e451593e5670e363fd0
  flops: 1625817088
  bytes: 407505152
  compulsoryBytes:
    read: 406978816
    written: 524288
  dtype: bf16
  method: the formula 4 * cached * heads * head_dim, and the sizes of the tensors that a call touches
