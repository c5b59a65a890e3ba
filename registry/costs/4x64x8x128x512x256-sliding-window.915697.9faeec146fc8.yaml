apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x64x8x128x512x256-sliding-window-attention-packed-batch-bf16-tileops-cost
spec:
  workloadDigest: sha256:d43b1756d1fc20948881cc194cf1d5d66079f228f23665a2dc6cb9e13b197a1b
  flops: 12935233536
  bytes: 75497472
  compulsoryBytes:
    read: 41943040
    written: 33554432
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
