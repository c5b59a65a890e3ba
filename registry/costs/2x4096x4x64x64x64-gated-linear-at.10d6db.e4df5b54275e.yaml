apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4096x4x64x64x64-gated-linear-attention-with-initial-state-bf16-tileops-cost
spec:
  workloadDigest: sha256:616281d6bea7cc1884a858e76673ff32cddef1ddb29703ef0dbcc58d53ead3f8
  flops: 536870912
  bytes: 21102592
  compulsoryBytes:
    read: 16908288
    written: 4194304
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
