apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x32768x64x64x1x128x256-mamba-2-chunk-states-with-seq-idx-fp16-tileops-cost
spec:
  workloadDigest: sha256:0bcec683e652f6b56010853440dca52772996361ca3ebc8db9ad25178047b339
  flops: 68719476736
  bytes: 1115947008
  compulsoryBytes:
    read: 579076096
    written: 536870912
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
