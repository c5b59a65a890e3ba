apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x2048x80x64x1x128-mamba-2-scan-with-dt-bias-bf16-tileops-cost
spec:
  workloadDigest: sha256:194aa4db103dbd08bcf7701eee5bf75a6b6b227675348ce5e2320608268af10e
  flops: 5368709120
  bytes: 43647616
  compulsoryBytes:
    read: 22676096
    written: 20971520
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * head_dim * state_dim FLOPs
