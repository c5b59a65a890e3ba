apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8x128x128-gated-linear-attention-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:8565972e794728f5dc6efd85aaea2dd40ebb9cfd63edf69ad6ddef914bbe0977
  flops: 0
  bytes: 534528
  compulsoryBytes:
    read: 270336
    written: 264192
  dtype: bf16
  method: the sizes of its tensors
