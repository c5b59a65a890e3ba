apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v1024-embedding-full-fp32-liger
spec:
  targetDigest: sha256:319cb84d78444107c8db1913088e65f2540e082cdbc7b3296694d38e7fda9ca4
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
