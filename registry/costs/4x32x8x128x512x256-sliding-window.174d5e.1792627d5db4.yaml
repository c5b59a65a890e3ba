apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x32x8x128x512x256-sliding-window-attention-packed-batch-bf16-tileops-cost
spec:
  workloadDigest: sha256:cf616e33231efc1990a41ed63ab9caf517e428f44b6ca0e207cded2f7b487eb0
  flops: 6467616768
  bytes: 41943040
  compulsoryBytes:
    read: 25165824
    written: 16777216
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
