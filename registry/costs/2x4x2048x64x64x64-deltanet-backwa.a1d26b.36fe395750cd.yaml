apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x2048x64x64x64-deltanet-backward-bf16-tileops-cost
spec:
  workloadDigest: sha256:e0a37b4dd7831e044209ded4b6cadefef8fd6f0a6c6b5318a79b7a94d697f18b
  flops: 268435456
  bytes: 14745600
  compulsoryBytes:
    read: 8421376
    written: 6324224
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
