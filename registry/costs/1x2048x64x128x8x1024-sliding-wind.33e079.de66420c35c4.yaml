apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x2048x64x128x8x1024-sliding-window-attention-bf16-tileops-cost
spec:
  workloadDigest: sha256:14438a010edd7dcce66dea06da51b3dc0a35d3377e338dcdae8e8ac6c920c060
  flops: 51589939200
  bytes: 75497472
  compulsoryBytes:
    read: 41943040
    written: 33554432
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
