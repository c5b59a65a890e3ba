apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x16x128x128x64-gated-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:8a27b32cc88544ada9619cbde29f5e35d4056107fe37ed1d11c70779d1d486ff
  flops: 4294967296
  bytes: 67371008
  compulsoryBytes:
    read: 50593792
    written: 16777216
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
