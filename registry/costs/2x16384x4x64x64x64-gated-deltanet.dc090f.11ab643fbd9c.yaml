apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x16384x4x64x64x64-gated-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:4b6252109382fc41974a0b07a36e021449ddfaea3e38fb35951d4e48f7b9eed9
  flops: 2147483648
  bytes: 67633152
  compulsoryBytes:
    read: 50855936
    written: 16777216
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
