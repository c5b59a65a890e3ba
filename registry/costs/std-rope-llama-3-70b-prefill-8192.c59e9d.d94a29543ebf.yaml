apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rope-llama-3-70b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:32c493487de620a6bf7da27b38fd935fefc63dca4627ae4d592cfbef07395b58
  flops: 226492416
  bytes: 306249728
  compulsoryBytes:
    read: 151060480
    written: 150994944
  dtype: bf16
  method: the formula 3 * tokens * (heads + kv_heads) * head_dim, and the sizes of the tensors that a call touches
