apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v1024-embedding-full-fp32-liger
spec:
  targetDigest: sha256:a0f08d8895b9ef02d99a0284b232b1c5148c78f5ab06b1bc94a51a89290da88c
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
