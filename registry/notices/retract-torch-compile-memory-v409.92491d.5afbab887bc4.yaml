apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v4096-embedding-full-fp32-liger
spec:
  targetDigest: sha256:c4a3549d5ce6e4a11a0d5bc3940a2cfc62cbb387ca1d957fbd94a8dc764c9689
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
