apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x2048x4x64x64x64-gated-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:58877566593cd9a30b0e00e6290024d62ab8c1ed3074dc293354b2edb0de663e
  flops: 268435456
  bytes: 8454144
  compulsoryBytes:
    read: 6356992
    written: 2097152
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
