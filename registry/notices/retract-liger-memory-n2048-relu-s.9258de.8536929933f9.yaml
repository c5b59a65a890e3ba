apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n2048-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:e980ef3c1a0f99c2fd2ccc1dfb19ad881f66ece7587ab440ab4b0eb9733d926c
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
