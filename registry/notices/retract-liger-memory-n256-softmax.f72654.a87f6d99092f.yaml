apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n256-softmax-full-bf16-liger
spec:
  targetDigest: sha256:5278780eadcdc32473a2817290df3453073e967c8a091be89ffa974856a87c55
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
