apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32768x64x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:5c285b529326384c2524883b915df382021df27c5a5d8418dd2f3888ebfe277a
  flops: 137438953472
  bytes: 2157969408
  compulsoryBytes:
    read: 1619001344
    written: 538968064
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
