apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v32768-embedding-full-fp32-liger
spec:
  targetDigest: sha256:71dbb1a0a17acbc976f089b6dfa32f048e0018809e2a771c86cb5c0668232572
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
