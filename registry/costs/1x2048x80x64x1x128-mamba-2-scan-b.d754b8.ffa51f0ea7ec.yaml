apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x2048x80x64x1x128-mamba-2-scan-bf16-tileops-cost
spec:
  workloadDigest: sha256:009203907d7dba472843d73fe9f74ed03a847bd496f90ce31cc60de3f642b0c4
  flops: 5368709120
  bytes: 43647296
  compulsoryBytes:
    read: 22675776
    written: 20971520
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * head_dim * state_dim FLOPs
