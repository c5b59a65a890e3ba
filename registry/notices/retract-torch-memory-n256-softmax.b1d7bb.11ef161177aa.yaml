apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n256-softmax-full-fp32-liger
spec:
  targetDigest: sha256:f2076397bb219b5db7920bba891f1ff4925b3b6b17e9a756a3740dfcc5f4d71d
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
