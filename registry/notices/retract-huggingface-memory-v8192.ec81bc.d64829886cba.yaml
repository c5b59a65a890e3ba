apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v8192-embedding-full-fp32-liger
spec:
  targetDigest: sha256:f9a9a57e304f78df057c5857ff00d712560b4582a8873659e7bfb40f150b93b5
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
