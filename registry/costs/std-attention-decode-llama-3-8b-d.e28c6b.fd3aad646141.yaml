apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-decode-llama-3-8b-decode-batch-1-context-8192-cost
spec:
  workloadDigest: sha256:e9490f3c79087bcba63c67347c6d53df62712b7c3abfcebd0ad44f229ddcd5d0
  flops: 132546560
  bytes: 33153156
  compulsoryBytes:
    read: 33144836
    written: 8192
  dtype: bf16
  method: the formula 4 * cached * heads * head_dim, and the sizes of the tensors that a call touches
