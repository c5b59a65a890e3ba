apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-variance-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:7c6c0b0edaed4fba37b5ed029a09f5bb4aace36ddf0795649b4722cd31da87e7
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: fp16
  method: the sizes of its tensors
