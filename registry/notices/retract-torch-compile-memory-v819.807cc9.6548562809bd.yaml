apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v8192-embedding-full-fp32-liger
spec:
  targetDigest: sha256:bffe88da1774022f7fd98054a650586392f775d47c4c86c61a08799b02547ffb
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
