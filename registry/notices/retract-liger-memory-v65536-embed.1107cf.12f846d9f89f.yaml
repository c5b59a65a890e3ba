apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v65536-embedding-full-fp32-liger
spec:
  targetDigest: sha256:8c6528bcf3450a83e46e294ee3f61d62e9ae20987784f8f83b5d39e7dfae3f12
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
