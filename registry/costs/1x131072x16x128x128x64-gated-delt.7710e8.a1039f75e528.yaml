apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x131072x16x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:588ca71db0a12aae94b742956197cea3c8dec9eca6c12501a6ed9fc9e80509d9
  flops: 137438953472
  bytes: 2156396544
  compulsoryBytes:
    read: 1619001344
    written: 537395200
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
