apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x16384x4x64x64x64-gated-linear-attention-with-initial-state-fp16-tileops-cost
spec:
  workloadDigest: sha256:7606761373782fd726980547c7888c9a9c1d8d0500e4bbce5748f548fee29c4a
  flops: 2147483648
  bytes: 84017152
  compulsoryBytes:
    read: 67239936
    written: 16777216
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
