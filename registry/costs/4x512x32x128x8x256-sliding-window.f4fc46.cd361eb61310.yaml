apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x512x32x128x8x256-sliding-window-attention-fp16-tileops-cost
spec:
  workloadDigest: sha256:2e89d83e1d013f3313bf6cc1b02e61e58b86e7ae2901e4c774b3855dab2f4d5c
  flops: 6467616768
  bytes: 41943040
  compulsoryBytes:
    read: 25165824
    written: 16777216
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
