apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v65536-embedding-full-fp32-liger
spec:
  targetDigest: sha256:7df87442aca06d20ecc237db395e7799adb5a7d8dad1a3d41b34d284d69282cd
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
