apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v8192-embedding-full-fp32-liger
spec:
  targetDigest: sha256:f75e76e7147c19b2f069a595aa6dd65771836e2f46f6714edb39a0f863630a0b
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
