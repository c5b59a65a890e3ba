apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n512-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:d7cbf303853c9653ce4cb750c8220b8822ea4ffb70248e2f4dbeae705a37a7a1
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
