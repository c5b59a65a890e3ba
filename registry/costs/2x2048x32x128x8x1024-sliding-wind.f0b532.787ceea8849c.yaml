apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x2048x32x128x8x1024-sliding-window-attention-fp16-tileops-cost
spec:
  workloadDigest: sha256:3ad3993efc66f7dc419ff17abc389a697802d9c55b46344d367ae8c1d2397208
  flops: 51589939200
  bytes: 83886080
  compulsoryBytes:
    read: 50331648
    written: 33554432
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
