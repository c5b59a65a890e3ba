apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x512x64x128x8x256-sliding-window-attention-fp16-tileops-cost
spec:
  workloadDigest: sha256:e53aff90d041cff6876e5b7ba81ac626a46512088639b183dbaaa00e1edea4db
  flops: 6467616768
  bytes: 37748736
  compulsoryBytes:
    read: 20971520
    written: 16777216
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
