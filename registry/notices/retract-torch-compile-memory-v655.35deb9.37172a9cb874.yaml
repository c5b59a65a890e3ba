apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v65536-embedding-full-fp32-liger
spec:
  targetDigest: sha256:ec20914f65359189b0a993963f22a44c3e30fe0de140ab9a9ab42716678b0d5d
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
