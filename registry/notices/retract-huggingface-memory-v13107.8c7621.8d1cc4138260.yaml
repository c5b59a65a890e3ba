apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v131072-embedding-full-fp32-liger
spec:
  targetDigest: sha256:5e45ccf8d88d458eb041269a697aef42c4138ecd5faf3c6435b418a96e748518
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
