apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x32x128x128-deltanet-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:4ea19bc8f0d0e57aeb10eb4be06a64c6a28313c08ab23d1a05df905ad3b608ae
  flops: 0
  bytes: 17039872
  compulsoryBytes:
    read: 8585728
    written: 8454144
  dtype: bf16
  method: the sizes of its tensors
