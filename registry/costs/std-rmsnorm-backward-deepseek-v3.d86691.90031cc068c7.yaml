apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-backward-deepseek-v3-training-4096-tokens-cost
spec:
  workloadDigest: sha256:04cf2df7dd911fc672c1b08101a498d46e26930635e3515d02b3ca59a8e037cd
  flops: 264241152
  bytes: 176205824
  compulsoryBytes:
    read: 117471232
    written: 58734592
  dtype: bf16
  method: the formula 9 * tokens * hidden, and the sizes of the tensors that a call touches
