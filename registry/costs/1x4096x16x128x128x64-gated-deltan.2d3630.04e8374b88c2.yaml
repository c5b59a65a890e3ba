apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x16x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:6366e5d19d3fb076a417950000d6afc4e4153f04802d3517191e7ca41896787c
  flops: 4294967296
  bytes: 67895296
  compulsoryBytes:
    read: 50593792
    written: 17301504
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
