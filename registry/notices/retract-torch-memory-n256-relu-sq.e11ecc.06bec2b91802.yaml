apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n256-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:67afd849fff82f9107f01da5c24856b5e43851ae7d750e997ed7f8e58a15218e
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
