apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x48x64x1x256x128-mamba-2-chunk-outputs-fp16-tileops-cost
spec:
  workloadDigest: sha256:a5b7a30d18263b5c650f03cca8a61b774e352fa663395da4fae77451d0f2d2d5
  flops: 3221225472
  bytes: 79822848
  compulsoryBytes:
    read: 54657024
    written: 25165824
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
