apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x2048x4x64x64x64-gated-linear-attention-bf16-tileops-cost
spec:
  workloadDigest: sha256:1242d27cffc17471865779997d051ee8d5a46f2adec520e30969f3a47822e686
  flops: 268435456
  bytes: 10485760
  compulsoryBytes:
    read: 8388608
    written: 2097152
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
