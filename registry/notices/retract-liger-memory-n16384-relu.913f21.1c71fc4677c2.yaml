apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n16384-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:eff6edef84d1eaacaf64d0ab51477d29298e310613d226e82abf5d5d44eb19a6
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
