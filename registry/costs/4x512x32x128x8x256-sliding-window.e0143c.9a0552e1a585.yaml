apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x512x32x128x8x256-sliding-window-attention-bf16-tileops-cost
spec:
  workloadDigest: sha256:cfa5208f078ae190e01c32fe61b16316c655a4f255abfb42efb0b0eb5819245c
  flops: 6467616768
  bytes: 41943040
  compulsoryBytes:
    read: 25165824
    written: 16777216
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
