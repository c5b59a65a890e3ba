apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v65536-embedding-full-fp32-liger
spec:
  targetDigest: sha256:452b68aefc6b4b6b9da5501e129c113ae73d74ad77e211f85e1027a5748e8fa6
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
