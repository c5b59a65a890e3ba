apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retract-torch-memory-n2048-softmax-full-fp32-liger
spec:
  targetDigest: sha256:204951cdfe73972b5deacc66ecd6476696434b1ae03963a8c3fae3125744c948
  reason: Liger's script measured the memory on a vector of N elements, and not on the M by N input that the row names. Its timings are not affected.
  issuedAt: '2026-12-30T07:59:32Z'
