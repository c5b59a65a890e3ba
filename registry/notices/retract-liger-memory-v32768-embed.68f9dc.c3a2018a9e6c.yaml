apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-v32768-embedding-full-fp32-liger
spec:
  targetDigest: sha256:fe198ed7be5afac70814b0a5c0e77416255b972b63bbd45aef34c033953ef2ae
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
