apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-compile-memory-v8192-embedding-full-fp32-liger
spec:
  targetDigest: sha256:c5983adfd28ba033c532a6644248f4eadfba2a182bb94411ae0bbb1d087a9254
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
