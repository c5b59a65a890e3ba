apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n128-softmax-full-bf16-liger
spec:
  targetDigest: sha256:d314dcf391986361d2a792678fda112dd7900fd8a284eccc891beacc4126eb33
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
