apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x512x64x128x8x256-sliding-window-attention-bf16-tileops-cost
spec:
  workloadDigest: sha256:5eaa325b47ca9a1f106b72e3709ade1c3d334a96f81b49fdb5526aa890366490
  flops: 6467616768
  bytes: 37748736
  compulsoryBytes:
    read: 20971520
    written: 16777216
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
