apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x65536x32x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:64ce7e108d82e44e0bdc85caa19991fa59a437c9314bd05afb67aae06ad5b234
  flops: 137438953472
  bytes: 2156920832
  compulsoryBytes:
    read: 1619001344
    written: 537919488
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
