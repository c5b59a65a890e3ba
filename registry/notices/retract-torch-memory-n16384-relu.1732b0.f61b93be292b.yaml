apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n16384-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:534340726571dbc6512a4460061218d538fe789006b2e0290289ad2b617b3e66
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
