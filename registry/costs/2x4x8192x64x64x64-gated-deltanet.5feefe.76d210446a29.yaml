apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x8192x64x64x64-gated-deltanet-backward-bf16-tileops-cost
spec:
  workloadDigest: sha256:e383ff10c1b1cf99a9c8d4aeba88908f11e7ba774030a5cd533e4cbe51a128ce
  flops: 1073741824
  bytes: 59244544
  compulsoryBytes:
    read: 33816576
    written: 25427968
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
