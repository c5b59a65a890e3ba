apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n2048-softmax-full-bf16-liger
spec:
  targetDigest: sha256:5e300398dcfed0d849bf2523e246282007dac3ce8a4e780780b4ba53891378b9
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
