apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n512-softmax-full-fp32-liger
spec:
  targetDigest: sha256:28a686803a28e1054f81100fbd9ae22f34c42311a881dcbe2bb34f724e3f81e5
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
