apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4096x4x64x64x64-gated-linear-attention-with-initial-state-fp16-tileops-cost
spec:
  workloadDigest: sha256:19ec52b5b16eb89a6e613616bd2bdc2e26b2078f65b4c7a23269e4f6f9ace3f2
  flops: 536870912
  bytes: 21102592
  compulsoryBytes:
    read: 16908288
    written: 4194304
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
