apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x16384x64x64x64-gated-deltanet-backward-fp16-tileops-cost
spec:
  workloadDigest: sha256:1f546f7033c539c0322886143d249fcd3b68ea8e954316b2c09c11d108ad6682
  flops: 2147483648
  bytes: 118489088
  compulsoryBytes:
    read: 67633152
    written: 50855936
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
