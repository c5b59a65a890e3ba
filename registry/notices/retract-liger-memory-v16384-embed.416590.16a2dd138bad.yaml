apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v16384-embedding-full-fp32-liger
spec:
  targetDigest: sha256:be9cdc19aa6061339c11f29b66b9ea7ad1c47a286ff42ae9196c3d4685f53f70
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
