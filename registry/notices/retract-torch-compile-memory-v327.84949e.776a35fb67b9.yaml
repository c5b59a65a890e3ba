apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v32768-embedding-full-fp32-liger
spec:
  targetDigest: sha256:4d56709cc088d3e2daf6dd6f24d32989b42b8e4e59fec4f06717d84be2d80237
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
