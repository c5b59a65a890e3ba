apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x2048x80x64x1x128-mamba-2-scan-with-initial-states-bf16-tileops-cost
spec:
  workloadDigest: sha256:a01be87d66c06b0189bbf95ea29a16d8c4123f82a6a3f32c6c5fb5e15cc3c4ce
  flops: 5368709120
  bytes: 46268736
  compulsoryBytes:
    read: 25297216
    written: 20971520
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * head_dim * state_dim FLOPs
