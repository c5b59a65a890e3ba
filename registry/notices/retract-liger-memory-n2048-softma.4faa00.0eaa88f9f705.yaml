apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n2048-softmax-full-fp32-liger
spec:
  targetDigest: sha256:63b07f0ffc6fb200017e5488c9a1ddd1a582faf0341646d0628789c4e7ecc400
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
