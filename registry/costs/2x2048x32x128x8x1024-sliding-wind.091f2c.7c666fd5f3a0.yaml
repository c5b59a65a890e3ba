apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x2048x32x128x8x1024-sliding-window-attention-bf16-tileops-cost
spec:
  workloadDigest: sha256:0e78193d598a7fac8afdd73c143579316d3bab2a9052fbd70ad9e84d40bbaace
  flops: 51589939200
  bytes: 83886080
  compulsoryBytes:
    read: 50331648
    written: 33554432
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window) FLOPs
