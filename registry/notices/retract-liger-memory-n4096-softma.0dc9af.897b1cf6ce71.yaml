apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n4096-softmax-full-fp32-liger
spec:
  targetDigest: sha256:04dc97815a3fe88918dcdfe3f4a89fdd8444b408069cbb107ceee15f8ec90732
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
