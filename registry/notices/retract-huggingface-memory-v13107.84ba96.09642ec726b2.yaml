apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v131072-embedding-full-fp32-liger
spec:
  targetDigest: sha256:35a6c93a1e2bf5871d90fa628952df58db612852ffd773b7c10fcd986d7219b5
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
