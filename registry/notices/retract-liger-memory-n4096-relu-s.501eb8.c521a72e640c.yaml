apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n4096-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:d7ddc427c56d6ef6aac250514ae15a88fe370a1f9d5786bf638c93994202f40a
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
