apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x65536x48x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:05e73d6a8dfdac6ba9fa9587abd2b2a9ac377e07b6d4833c20b5782dc7fb8da9
  flops: 206158430208
  bytes: 3235381248
  compulsoryBytes:
    read: 2428502016
    written: 806879232
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
