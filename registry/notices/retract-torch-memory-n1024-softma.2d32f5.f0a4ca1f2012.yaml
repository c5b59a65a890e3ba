apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n1024-softmax-full-bf16-liger
spec:
  targetDigest: sha256:c1418b64e30a0a36a598dd72b0739da6dac094e9c832ad776e90f986275e6d74
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
