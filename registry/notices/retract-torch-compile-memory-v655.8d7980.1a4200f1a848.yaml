apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v65536-embedding-full-fp32-liger
spec:
  targetDigest: sha256:aab6918e440048b6b93da6ba8c6934df7455660d66d63ff182073b81ac476cb0
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
