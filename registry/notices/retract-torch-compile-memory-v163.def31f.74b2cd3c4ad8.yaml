apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v16384-embedding-full-fp32-liger
spec:
  targetDigest: sha256:b1001cc4cdd36542fa2b15fec2f6ce28fb010ad672d6561649acb92c2c3e18cc
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
