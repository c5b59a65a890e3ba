apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n1024-softmax-full-fp32-liger
spec:
  targetDigest: sha256:7431e8c263f3da9f5ccf0f6d8a8312da145ef2214465e40cb83789c5e6d3c825
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
