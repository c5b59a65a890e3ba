apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-all-over-each-row-of-all-batches-bool-tileops-cost
spec:
  workloadDigest: sha256:63a1be1b592baacd25acd2d53a0475643c399c0451a12dd33d8519965e144c65
  flops: 0
  bytes: 2097280
  compulsoryBytes:
    read: 2097152
    written: 128
  dtype: bool
  method: the sizes of its tensors
