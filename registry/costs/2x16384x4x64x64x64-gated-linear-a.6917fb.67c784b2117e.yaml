apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x16384x4x64x64x64-gated-linear-attention-with-initial-state-bf16-tileops-cost
spec:
  workloadDigest: sha256:31e740426c58a9b063bcc5ed7e4754d7799d4394b6a69a290dafe97dc5e75800
  flops: 2147483648
  bytes: 84017152
  compulsoryBytes:
    read: 67239936
    written: 16777216
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
