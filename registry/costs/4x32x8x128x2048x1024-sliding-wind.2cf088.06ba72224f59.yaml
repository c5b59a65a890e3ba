apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x32x8x128x2048x1024-sliding-window-attention-packed-batch-fp16-tileops-cost
spec:
  workloadDigest: sha256:816ecd359def07fb70470ac969c802353fb4ef1006874bdc9012e548fa4ea3ea
  flops: 103179878400
  bytes: 167772160
  compulsoryBytes:
    read: 100663296
    written: 67108864
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
