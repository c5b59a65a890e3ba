apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n128-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:9efb8ac4ebdb4559c26050ba4e98d669f092f0127a14a2455ca200bc7dfabb71
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
