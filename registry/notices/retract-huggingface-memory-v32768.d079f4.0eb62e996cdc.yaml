apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v32768-embedding-full-fp32-liger
spec:
  targetDigest: sha256:35037e2194e37750d5ba42cf1bb0b17d3f1633847d53602489ab59660536ef72
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
