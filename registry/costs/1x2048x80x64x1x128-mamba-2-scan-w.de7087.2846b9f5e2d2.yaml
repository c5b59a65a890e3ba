apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x2048x80x64x1x128-mamba-2-scan-with-dt-bias-and-initial-states-bf16-tileops-cost
spec:
  workloadDigest: sha256:0ef7285e10adc594c1033204e3559ad2beb3f71db493dda3ba25c5b4fa21865e
  flops: 5368709120
  bytes: 46269056
  compulsoryBytes:
    read: 25297536
    written: 20971520
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * head_dim * state_dim FLOPs
