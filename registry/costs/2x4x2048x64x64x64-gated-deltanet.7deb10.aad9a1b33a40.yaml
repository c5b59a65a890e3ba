apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x2048x64x64x64-gated-deltanet-backward-bf16-tileops-cost
spec:
  workloadDigest: sha256:353aca904a8d9dccac7d45b80396960619e737bc70fa5f6885ab9ddc6dbb958d
  flops: 268435456
  bytes: 14811136
  compulsoryBytes:
    read: 8454144
    written: 6356992
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
