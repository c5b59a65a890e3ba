apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x16x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:cee891bfbef7fffc3034dac0baf8a6ce3dfaf780af1e9b85357efe12dee47ffb
  flops: 4294967296
  bytes: 67895296
  compulsoryBytes:
    read: 50593792
    written: 17301504
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
