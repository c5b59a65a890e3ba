apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v2048-embedding-full-fp32-liger
spec:
  targetDigest: sha256:a086a6d27f83f333d93d8fd43c92b7cb1896301d91f2e73a97f7f00e78f2f57d
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
