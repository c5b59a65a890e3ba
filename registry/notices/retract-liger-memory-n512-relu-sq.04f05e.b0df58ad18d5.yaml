apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n512-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:4f29ec0c394bf87f53c9810286ee482171e32568bf6d9e577b804e102abb4641
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
