apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n256-softmax-full-bf16-liger
spec:
  targetDigest: sha256:66919bd3ddc94f58e26efde499ed853dc57b63e261bea20a5dacb90e36d79796
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
