apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32768x64x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:79faaad425e1f6d9220a2a1e05ec4fe701312982d62a258a7746dd36bc377950
  flops: 137438953472
  bytes: 2157969408
  compulsoryBytes:
    read: 1619001344
    written: 538968064
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
