apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n512-softmax-full-bf16-liger
spec:
  targetDigest: sha256:9c59bd43f8cf913fb3848e6eda2bca5a15b386681f63d95860aa059709f2e0a3
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
