apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n8192-relu-squared-full-bf16-liger
spec:
  targetDigest: sha256:7fa56db5ec18dcf4ae7188c147a7b32f3912eea39bdf16566cd51fb321081f06
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
