apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x65536x16x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:dfb9bb5291fbb99c5ed0f121c4f8bdb2ed09408111557b286fca211ae0eecb69
  flops: 68719476736
  bytes: 1078460416
  compulsoryBytes:
    read: 809500672
    written: 268959744
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
