apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v4096-embedding-full-fp32-liger
spec:
  targetDigest: sha256:869a147d62a121ca0a82b0e045b1582d4e64596a3b3b6433c6c50c19b5fbb22e
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
