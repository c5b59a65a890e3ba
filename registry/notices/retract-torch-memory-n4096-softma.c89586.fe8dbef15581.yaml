apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n4096-softmax-full-bf16-liger
spec:
  targetDigest: sha256:4e2818d508c36125cef0ab51f157ae3951484b7052e1958badeb02964b905dc5
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
