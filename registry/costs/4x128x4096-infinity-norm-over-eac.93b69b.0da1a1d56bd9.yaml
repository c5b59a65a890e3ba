apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-infinity-norm-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:5fbe5d0b0e0ab4f8a8aab46994ce4b12d63833b0821afd2721dd8f61712da7e5
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: fp16
  method: the sizes of its tensors
