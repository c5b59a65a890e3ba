apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v16384-embedding-full-fp32-liger
spec:
  targetDigest: sha256:4ec19903f0c1f9f143ceca29b58d2b1c245e6f3b02d9b308848ef4807f075b03
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
