apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-liger-memory-n128-softmax-full-fp32-liger
spec:
  targetDigest: sha256:9d4fbcafe00a50353b50752b7492829abe328ac44e5aa9ce1ea740e095d51cf3
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
