apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32768x32x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:c74844aeb31e5c0b71aba53a36127a94c70b13effb6d04832eeee3cb2c341638
  flops: 68719476736
  bytes: 1078984704
  compulsoryBytes:
    read: 809500672
    written: 269484032
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
