apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n2048-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:58cf0e08edd372d2f4696d589c3e41b0670fb011d81bf08a75f1c23dc6487cd4
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
