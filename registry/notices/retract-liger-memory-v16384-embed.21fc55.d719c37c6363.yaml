apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v16384-embedding-full-fp32-liger
spec:
  targetDigest: sha256:bceca4f00a100bd6da2082b833aaaff8d4be8b0511f847abebe384f13a17615f
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
