apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n4096-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:cd79f36238eb9ac7429a93023c062815ffde4af795554c658cd5d138b94ea322
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
