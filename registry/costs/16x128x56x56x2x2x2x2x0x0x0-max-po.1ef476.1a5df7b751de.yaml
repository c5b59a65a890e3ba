apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-with-indices-fp32-tileops-cost
spec:
  workloadDigest: sha256:64e400ee3f7d0055242784268fbf8b8cba4f5e3307d984b5be0fae2394aeadcf
  flops: 0
  bytes: 44957696
  compulsoryBytes:
    read: 25690112
    written: 19267584
  dtype: fp32
  method: the sizes of its tensors
