apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n4096-softmax-full-bf16-liger
spec:
  targetDigest: sha256:e7dd74c19166c4e087c74bc483a45400209e5c668c82c869180805d02e0c46bf
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
