apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x48x64x1x256x128-mamba-2-chunk-outputs-bf16-tileops-cost
spec:
  workloadDigest: sha256:1dbd45e157ef6be398cd2f9fd472600abfb3b4b1f4a783d1f460b36881934b5f
  flops: 3221225472
  bytes: 79822848
  compulsoryBytes:
    read: 54657024
    written: 25165824
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
