apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x65536x64x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:c60a24445708851de762f5bf51099239ddffb4be760fce8a8f5631cf8354e1d6
  flops: 274877906944
  bytes: 4313841664
  compulsoryBytes:
    read: 3238002688
    written: 1075838976
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
