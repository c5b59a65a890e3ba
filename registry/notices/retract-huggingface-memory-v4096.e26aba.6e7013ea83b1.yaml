apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v4096-embedding-full-fp32-liger
spec:
  targetDigest: sha256:c5c266225bd8bdf4fbf5a2189882e173f36292c8d5de2370b800b9916df6305c
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
