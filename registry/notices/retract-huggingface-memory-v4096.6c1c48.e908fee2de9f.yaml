apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v4096-embedding-full-fp32-liger
spec:
  targetDigest: sha256:56341ee72cc7a524efdf4296ccec65b502ea0e603dd36e593cb64e8aea6d6e31
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
