apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x16384x4x64x64x64-gated-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:663810dc9699bfd6deffdbb23e2ecf3e73d13067a5fee8daf96964046b40a1e9
  flops: 2147483648
  bytes: 67633152
  compulsoryBytes:
    read: 50855936
    written: 16777216
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
