apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v2048-embedding-full-fp32-liger
spec:
  targetDigest: sha256:aedc48d7dbdcb3c496190936041baa0d2155befb7ac68a1d272697fcb4e6dccf
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
