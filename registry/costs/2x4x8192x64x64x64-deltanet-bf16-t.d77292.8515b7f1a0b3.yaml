apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x8192x64x64x64-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:dd58d45b113a1f4d6788470b33ab42656750bc7bd8e103b215285b5038be6e9e
  flops: 1073741824
  bytes: 33685504
  compulsoryBytes:
    read: 25296896
    written: 8388608
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
