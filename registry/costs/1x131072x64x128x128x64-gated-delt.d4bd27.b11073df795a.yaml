apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x131072x64x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:6502be8bfef967360d43b6a12f735299434165ce60b05dd5d73cc4e1432c3b26
  flops: 549755813888
  bytes: 8625586176
  compulsoryBytes:
    read: 6476005376
    written: 2149580800
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
