apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x8192x4x64x64x64-gated-linear-attention-fp16-tileops-cost
spec:
  workloadDigest: sha256:d6e573b914c2704f76e6c37adf69fe5ff7b2b179f6e3b2801bde8694b7c5636c
  flops: 1073741824
  bytes: 41943040
  compulsoryBytes:
    read: 33554432
    written: 8388608
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
