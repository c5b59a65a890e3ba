apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x64x8x128x2048x1024-sliding-window-attention-packed-batch-bf16-tileops-cost
spec:
  workloadDigest: sha256:2290a596ac90a952ac1c3797c58a308ed6e1963dbdeabe6ffa7e7d2dcd35a75c
  flops: 206359756800
  bytes: 301989888
  compulsoryBytes:
    read: 167772160
    written: 134217728
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
