apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x65536x64x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:679a37dcf1003f195d755cb6c4e69d71d96bd56a442200e2e6ead616c3384682
  flops: 274877906944
  bytes: 4313841664
  compulsoryBytes:
    read: 3238002688
    written: 1075838976
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
