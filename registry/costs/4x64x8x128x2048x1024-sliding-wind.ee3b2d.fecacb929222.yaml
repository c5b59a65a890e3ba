apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x64x8x128x2048x1024-sliding-window-attention-packed-batch-fp16-tileops-cost
spec:
  workloadDigest: sha256:e2e418f6be18d102e44ffd9add5c507681146956243cf625301906052b688606
  flops: 206359756800
  bytes: 301989888
  compulsoryBytes:
    read: 167772160
    written: 134217728
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
