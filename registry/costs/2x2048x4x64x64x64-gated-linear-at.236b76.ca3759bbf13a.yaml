apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x2048x4x64x64x64-gated-linear-attention-fp16-tileops-cost
spec:
  workloadDigest: sha256:385d0693f5bc75b8d4a454dbbac267e6237d17d8d9ea4f35c0aefac44cf1a8dd
  flops: 268435456
  bytes: 10485760
  compulsoryBytes:
    read: 8388608
    written: 2097152
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
