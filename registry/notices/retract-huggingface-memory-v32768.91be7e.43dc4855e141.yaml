apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v32768-embedding-full-fp32-liger
spec:
  targetDigest: sha256:3443e89dac93dde6e79667c943a3c583f1d77a9535b8c5874c8a34afee431fc5
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
