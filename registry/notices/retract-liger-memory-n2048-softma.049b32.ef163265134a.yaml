apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n2048-softmax-full-bf16-liger
spec:
  targetDigest: sha256:a66ff32f695f1c6c7a15e73f660e06b2bf47b1a49f41e523aa44e7d77ee71a75
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
