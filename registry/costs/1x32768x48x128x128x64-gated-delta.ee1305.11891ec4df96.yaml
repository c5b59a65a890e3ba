apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32768x48x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:6f354104bfc771f85129e8048fdf68a1bb829985c312f1ed92a4006646396730
  flops: 103079215104
  bytes: 1618477056
  compulsoryBytes:
    read: 1214251008
    written: 404226048
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
