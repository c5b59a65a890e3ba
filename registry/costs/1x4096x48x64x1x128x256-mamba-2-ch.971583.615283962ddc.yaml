apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x48x64x1x128x256-mamba-2-chunk-states-bf16-tileops-cost
spec:
  workloadDigest: sha256:7be03602e042859e1fff04f10a72cdc3ede646687854f3966a5f6335c1d16a00
  flops: 3221225472
  bytes: 52559872
  compulsoryBytes:
    read: 27394048
    written: 25165824
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
