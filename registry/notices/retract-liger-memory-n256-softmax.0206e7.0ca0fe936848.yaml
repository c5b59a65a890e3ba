apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n256-softmax-full-fp32-liger
spec:
  targetDigest: sha256:41e0c601f9338fab1f1fad86f5c964e2eb93b572f8ddac8154c4dba3684e7af3
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
