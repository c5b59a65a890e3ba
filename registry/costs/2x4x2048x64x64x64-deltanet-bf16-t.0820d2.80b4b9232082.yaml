apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x2048x64x64x64-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:5db35faf8f957941a0c85f70e549506fd7f3b40e07a956bf64295cb035f0c9e6
  flops: 268435456
  bytes: 8421376
  compulsoryBytes:
    read: 6324224
    written: 2097152
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
