apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rope-llama-3-8b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:adb64b91ad8e71f6d0ead3b04875c584ff11da7452a7ce449cf70289c23543af
  flops: 125829120
  bytes: 172032000
  compulsoryBytes:
    read: 83951616
    written: 83886080
  dtype: bf16
  method: the formula 3 * tokens * (heads + kv_heads) * head_dim, and the sizes of the tensors that a call touches
