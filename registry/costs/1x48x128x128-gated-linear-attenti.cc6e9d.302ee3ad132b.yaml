apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x48x128x128-gated-linear-attention-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:1cf48b6081ad74d89011ed33482dd9900b95a7263aaa4707cda7d05763ea99d0
  flops: 0
  bytes: 3207168
  compulsoryBytes:
    read: 1622016
    written: 1585152
  dtype: bf16
  method: the sizes of its tensors
