apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v131072-embedding-full-fp32-liger
spec:
  targetDigest: sha256:f5f2ba7c2638904714f26ecf9d00d695fbe0b24faba101a73ffc01eca3ef7dc6
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
