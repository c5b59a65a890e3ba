apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n128-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:e49e3878986c7d026566c82212ee698203297634a55e157e7c3a4eac5a206e51
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
