apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n1024-softmax-full-bf16-liger
spec:
  targetDigest: sha256:3df175cb79ece5f6e71aab0c5bece59b8ae32f187fc822348749572eee1be5ed
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
