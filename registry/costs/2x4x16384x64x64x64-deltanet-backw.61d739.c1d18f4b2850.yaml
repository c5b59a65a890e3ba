apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x16384x64x64x64-deltanet-backward-bf16-tileops-cost
spec:
  workloadDigest: sha256:66d9979d3a4d1ccd381b9191f7197006149513ac10528dbf3fd5cc38155ffbfd
  flops: 2147483648
  bytes: 117964800
  compulsoryBytes:
    read: 67371008
    written: 50593792
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
