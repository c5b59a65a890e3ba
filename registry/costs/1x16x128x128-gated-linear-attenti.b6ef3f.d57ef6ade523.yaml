apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x16x128x128-gated-linear-attention-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:722292bbd5687ad5b6ecb0dd83bc7597c7daf1a17ace96e258624c0ee4d4f6ed
  flops: 0
  bytes: 1069056
  compulsoryBytes:
    read: 540672
    written: 528384
  dtype: bf16
  method: the sizes of its tensors
