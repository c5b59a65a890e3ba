apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v1024-embedding-full-fp32-liger
spec:
  targetDigest: sha256:5a1125728468778d46c2b9bf9f03450791ba6c87451a2a9821fc3b02cc6cc706
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
