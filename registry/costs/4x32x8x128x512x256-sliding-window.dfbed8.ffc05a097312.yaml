apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x32x8x128x512x256-sliding-window-attention-packed-batch-fp16-tileops-cost
spec:
  workloadDigest: sha256:49202b7715568072174cb5cff2f7415248e87ce037b6b9f8b30beb695d37673a
  flops: 6467616768
  bytes: 41943040
  compulsoryBytes:
    read: 25165824
    written: 16777216
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
