apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n128-softmax-full-bf16-liger
spec:
  targetDigest: sha256:270656f730746be76578313d6566e75468be4fcb588a97c78c8df817ca4885fc
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
