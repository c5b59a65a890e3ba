apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v2048-embedding-full-fp32-liger
spec:
  targetDigest: sha256:946b098a971d1b07484221d6b97e8e60b611d6abead07764e1e82ba295c8e50d
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
