apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v8192-embedding-full-fp32-liger
spec:
  targetDigest: sha256:471915ec2773acf3d6968736868b5325ef5da56d11c72e97160a489f4ee654d0
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
