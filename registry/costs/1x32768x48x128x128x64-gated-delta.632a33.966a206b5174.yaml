apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32768x48x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:1378a1955ebb1bd61b7b32b478b51b88bb46eb607657ca0cb15831565f5a63bd
  flops: 103079215104
  bytes: 1618477056
  compulsoryBytes:
    read: 1214251008
    written: 404226048
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
