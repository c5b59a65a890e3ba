apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x2048x64x128x8x1024-sliding-window-attention-fp16-tileops-cost
spec:
  workloadDigest: sha256:e1136708ba4e724faad9923ee14404c1e26dc25b6fe3eaef2bfa688b00efad07
  flops: 51589939200
  bytes: 75497472
  compulsoryBytes:
    read: 41943040
    written: 33554432
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
