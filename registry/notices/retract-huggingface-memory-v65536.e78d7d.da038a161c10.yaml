apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-huggingface-memory-v65536-embedding-full-fp32-liger
spec:
  targetDigest: sha256:a300b2c89453bf184c80c8325d23a3f075549c45d367cd63b4f8fa66dae47020
  reason: Most peaks of this sweep include 12 GiB or more that earlier benchmarks in the same process had left allocated, so they do not compare the kernels.
  issuedAt: '2026-12-30T07:59:34Z'
