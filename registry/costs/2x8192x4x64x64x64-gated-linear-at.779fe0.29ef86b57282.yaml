apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x8192x4x64x64x64-gated-linear-attention-bf16-tileops-cost
spec:
  workloadDigest: sha256:47cabe8b71f85a9cd12baa0b6ee90065ab1d306ec1d82eb874f38543803be1cd
  flops: 1073741824
  bytes: 41943040
  compulsoryBytes:
    read: 33554432
    written: 8388608
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
