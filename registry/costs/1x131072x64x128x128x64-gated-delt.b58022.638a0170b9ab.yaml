apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x131072x64x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:00a13ed71db3f0f7fd83f19297792e97982ece3d1d807aa9b8d811dcde4d6fa4
  flops: 549755813888
  bytes: 8625586176
  compulsoryBytes:
    read: 6476005376
    written: 2149580800
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
