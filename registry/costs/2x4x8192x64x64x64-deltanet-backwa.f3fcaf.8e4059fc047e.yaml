apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x8192x64x64x64-deltanet-backward-fp16-tileops-cost
spec:
  workloadDigest: sha256:758d43b94ebfbe4bacf39a9f0d6db3e2db032aa0b22773ed9f798d2b26dc7114
  flops: 1073741824
  bytes: 58982400
  compulsoryBytes:
    read: 33685504
    written: 25296896
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
