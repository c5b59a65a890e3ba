apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-minimum-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:15e4f1505e902c87d504ff32d7d9e06981372dd4cc33260873f3df619632f9ef
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: fp16
  method: the sizes of its tensors
