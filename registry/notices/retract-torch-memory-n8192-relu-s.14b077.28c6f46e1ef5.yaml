apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n8192-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:f67af40b236b4cdf85a8f880be832cd8cc90f586b80bc48bf47d9b6ea68cb3f7
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
