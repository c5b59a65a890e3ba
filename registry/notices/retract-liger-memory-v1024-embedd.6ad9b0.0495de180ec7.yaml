apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v1024-embedding-full-fp32-liger
spec:
  targetDigest: sha256:2aa1d0c7a514a357e21a02d056f1ac9ef1a10d1611c165b7f75a55bc9d6111d4
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
