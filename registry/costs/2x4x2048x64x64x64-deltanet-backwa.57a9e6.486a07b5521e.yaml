apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x2048x64x64x64-deltanet-backward-fp16-tileops-cost
spec:
  workloadDigest: sha256:c290574672376614f803428cad139460862af1abf99f31bb80db692c2082e0d7
  flops: 268435456
  bytes: 14745600
  compulsoryBytes:
    read: 8421376
    written: 6324224
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
