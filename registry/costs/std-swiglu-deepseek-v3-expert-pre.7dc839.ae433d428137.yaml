apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-swiglu-deepseek-v3-expert-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:93bc7c35f67a87e1ebd4d7a74201e2baee8197f3a52c8cd13e10edebdeb4ac55
  flops: 83886080
  bytes: 100663296
  compulsoryBytes:
    read: 67108864
    written: 33554432
  dtype: bf16
  method: the formula 5 * tokens * intermediate, and the sizes of the tensors that a call touches
