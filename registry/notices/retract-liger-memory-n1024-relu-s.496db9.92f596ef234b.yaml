apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n1024-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:6a73caf245cf0987f6266ea706e5a192ac1dd1087d8441c1ebeb826ae2e5361c
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
