apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v4096-embedding-full-fp32-liger
spec:
  targetDigest: sha256:836130d1d2e45a5fa90a77c55a600c4f5c765c515754b5bb08c651adcb1b7143
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
