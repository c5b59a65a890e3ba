apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v131072-embedding-full-fp32-liger
spec:
  targetDigest: sha256:2da6bf35631f097477b7d06f939e2fa34158f5edba109881f6fe053752e4d700
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
