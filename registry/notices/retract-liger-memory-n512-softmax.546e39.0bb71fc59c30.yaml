apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n512-softmax-full-fp32-liger
spec:
  targetDigest: sha256:df1361b9fd576e3b0623e01fd90d86e8aeae3618f4ee7e96684f2d0fbbb25f4a
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
