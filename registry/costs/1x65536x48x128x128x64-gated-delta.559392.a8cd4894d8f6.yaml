apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x65536x48x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:b216d540380bf22f920352e5d4accf568b0bce385be500c137cb281d3eead80b
  flops: 206158430208
  bytes: 3235381248
  compulsoryBytes:
    read: 2428502016
    written: 806879232
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
