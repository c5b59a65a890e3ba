apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v131072-embedding-full-fp32-liger
spec:
  targetDigest: sha256:8ad19fa6ac295603ea35d37fa1a482a11f577952bb84194c641b48a8d52e053d
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
