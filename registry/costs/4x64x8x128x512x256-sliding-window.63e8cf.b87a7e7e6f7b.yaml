apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x64x8x128x512x256-sliding-window-attention-packed-batch-fp16-tileops-cost
spec:
  workloadDigest: sha256:0bc6ba083819e174fa0d6ca0f14afacf99f88c1931267531dd9fa7482e45d8f8
  flops: 12935233536
  bytes: 75497472
  compulsoryBytes:
    read: 41943040
    written: 33554432
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
