apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v8192-embedding-full-fp32-liger
spec:
  targetDigest: sha256:56ec2b0ad3dec28f73a67bcd3b62e3a1a7e5d8090122711204ae18ac338d0e92
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
