apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n256-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:cacb67b147ca6f1dcf0ef0e0969d27b505cf70558bdba228e9a8712564898689
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
