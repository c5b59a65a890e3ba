apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-swiglu-llama-3-8b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:9a610c0bd0b41c976aad9985c59ce94d1494f6a61091126982614e18fdf3ecbb
  flops: 587202560
  bytes: 704643072
  compulsoryBytes:
    read: 469762048
    written: 234881024
  dtype: bf16
  method: the formula 5 * tokens * intermediate, and the sizes of the tensors that a call touches
