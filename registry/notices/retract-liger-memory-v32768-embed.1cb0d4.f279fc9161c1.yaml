apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v32768-embedding-full-fp32-liger
spec:
  targetDigest: sha256:8b76210702765873b38e49e5612103da23c4753ccf694173b964379fe093488a
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
