apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x32768x4x64x64x64-gated-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:2e2f51e51c037274360d186622df173db6ea8901fc8fecdf6d8cb85ffc73e383
  flops: 4294967296
  bytes: 135266304
  compulsoryBytes:
    read: 101711872
    written: 33554432
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
