apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v16384-embedding-full-fp32-liger
spec:
  targetDigest: sha256:27a42af29983b9f13f801a314dc51b8e35e2eb5635743c5935f5bd18ca779a71
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
