apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x65536x32x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:5567298d7e535a91fe26f23f8fd315426f3bcf90d0278bee4886e51169b40798
  flops: 137438953472
  bytes: 2156920832
  compulsoryBytes:
    read: 1619001344
    written: 537919488
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
