apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n1024-softmax-full-fp32-liger
spec:
  targetDigest: sha256:2e0cb98a65204b630500e50feac9c976cf9411737d0382986792d4467f42bc36
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
