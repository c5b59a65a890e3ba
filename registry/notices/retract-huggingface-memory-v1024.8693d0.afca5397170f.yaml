apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v1024-embedding-full-fp32-liger
spec:
  targetDigest: sha256:3c5e9c86fd1d8d6ff71646c54cc6d1c87dd3b9aa1906dcb37f31beb52f9fad61
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
