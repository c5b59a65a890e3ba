apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v131072-embedding-full-fp32-liger
spec:
  targetDigest: sha256:709f439329b54a5d569b28c90c77d45a40d7b94cfe00fd833ea12d78e6018990
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
