apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x32x8x128x2048x1024-sliding-window-attention-packed-batch-bf16-tileops-cost
spec:
  workloadDigest: sha256:d7e76d70217fc92e75c455f8e2c96d15c97054348055e22f21c07d19cd86d2c2
  flops: 103179878400
  bytes: 167772160
  compulsoryBytes:
    read: 100663296
    written: 67108864
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
