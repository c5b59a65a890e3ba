apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n4096-softmax-full-fp32-liger
spec:
  targetDigest: sha256:25f27fb214021c0f1a830b7c434d555fcaab76f6d4588bb31a7f4e811863a923
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
