apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n128-softmax-full-fp32-liger
spec:
  targetDigest: sha256:156fdec612f4c26cc71f07a5a76fa93556d9dceafbd211ab9270af8f2905295b
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
