apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x16x128x128x64-gated-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:6a5d5e3a12210f190cfabf18febd57f665325097e22460ed5f63759475c2320f
  flops: 4294967296
  bytes: 67371008
  compulsoryBytes:
    read: 50593792
    written: 16777216
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
