apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x48x64x1x128x256-mamba-2-chunk-states-fp16-tileops-cost
spec:
  workloadDigest: sha256:6938144b52a09bdb41bc210e0ed2c7a8db3c19d07c25e0db66de0d27ccd59b81
  flops: 3221225472
  bytes: 52559872
  compulsoryBytes:
    read: 27394048
    written: 25165824
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
