apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x2048x64x64x64-gated-deltanet-backward-fp16-tileops-cost
spec:
  workloadDigest: sha256:fc2693337f27f5e74a0f6c945a0b8ff33300d2f9f8e52869d2b85df4dffd6caa
  flops: 268435456
  bytes: 14811136
  compulsoryBytes:
    read: 8454144
    written: 6356992
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
