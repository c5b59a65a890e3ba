apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32768x32x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:43fe715da6c9f954569b75b4bfc6275657feb645b767c2c6ae8ac22bc69c25d7
  flops: 68719476736
  bytes: 1078984704
  compulsoryBytes:
    read: 809500672
    written: 269484032
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
