apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n512-softmax-full-bf16-liger
spec:
  targetDigest: sha256:b0146d119b7e437c5084e8f1182b1b40351242e55e023e56d34aaa56a52d353e
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
