apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v4096-embedding-full-fp32-liger
spec:
  targetDigest: sha256:48e8b11a9e77b968a222eca5436ade36d4d2131a3a14710abbac23d72ea590f2
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
