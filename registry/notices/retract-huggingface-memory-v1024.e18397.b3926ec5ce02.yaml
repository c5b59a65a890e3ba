apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v1024-embedding-full-fp32-liger
spec:
  targetDigest: sha256:3248812db3db4656f963a93a0ba105800d27e714c01c6f54dda7b99375acb470
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
