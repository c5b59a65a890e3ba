apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x131072x16x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:9ba28aed9038c4e25a215130300a07d2cbb2b0f6b5934200fa6ffebdad919c58
  flops: 137438953472
  bytes: 2156396544
  compulsoryBytes:
    read: 1619001344
    written: 537395200
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
