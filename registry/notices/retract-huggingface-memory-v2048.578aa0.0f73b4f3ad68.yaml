apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v2048-embedding-full-fp32-liger
spec:
  targetDigest: sha256:aaea8c15eb26480def8fc44148d59d6ba954b7b610dd7519f08900c3f7fb320b
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
