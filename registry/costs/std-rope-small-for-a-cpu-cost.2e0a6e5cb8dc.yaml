apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rope-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:a3ef270922a24e090a706ec9caea498d9cb81c5b3490d78d40429303fa07dedb
  flops: 122880
  bytes: 180736
  compulsoryBytes:
    read: 82432
    written: 81920
  dtype: bf16
  method: the formula 3 * tokens * (heads + kv_heads) * head_dim, and the sizes of the tensors that a call touches
