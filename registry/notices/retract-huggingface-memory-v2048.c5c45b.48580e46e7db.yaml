apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v2048-embedding-full-fp32-liger
spec:
  targetDigest: sha256:5b3a6068eb12ce343c007d570fa70d0dbd8a586958bc2dc4339cea1ceb0cc328
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
