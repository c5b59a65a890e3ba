apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v2048-embedding-full-fp32-liger
spec:
  targetDigest: sha256:1e55e98d25d961bf17e0a0625d1b7c0d19f1504159030079f977eaee566ad0a5
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
