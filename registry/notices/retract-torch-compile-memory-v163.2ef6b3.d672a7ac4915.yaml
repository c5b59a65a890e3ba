apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v16384-embedding-full-fp32-liger
spec:
  targetDigest: sha256:9dfa65704b19741e059cf2db20eb96e5ccfd1ae1e4feb27c9491a2e9dfc1d032
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
