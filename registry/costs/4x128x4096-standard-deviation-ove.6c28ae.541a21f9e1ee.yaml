apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-standard-deviation-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:48e6c7cc35c904b6848f7df463aaf1e2d0cf3af6383b28cc5cc71071cb2b74c2
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: fp16
  method: the sizes of its tensors
