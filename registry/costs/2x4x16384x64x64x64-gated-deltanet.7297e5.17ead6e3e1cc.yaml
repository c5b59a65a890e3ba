apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x16384x64x64x64-gated-deltanet-backward-bf16-tileops-cost
spec:
  workloadDigest: sha256:e245e1c5c867fb5d37f6b705087daf970030e0e1b2b571f00068c7527dd63cbe
  flops: 2147483648
  bytes: 118489088
  compulsoryBytes:
    read: 67633152
    written: 50855936
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
