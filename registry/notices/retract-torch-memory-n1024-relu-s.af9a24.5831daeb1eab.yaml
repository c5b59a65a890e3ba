apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n1024-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:c41e9e5aac712cbdf37203437635dd1b0bc4e888123f0760e67c24216058f32e
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
