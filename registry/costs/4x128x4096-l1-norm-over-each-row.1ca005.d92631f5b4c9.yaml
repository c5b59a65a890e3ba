apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-l1-norm-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:f70a0128b5d95fd9bb42734260c5a085d246d28aa7270d0258bba507a0e07fa7
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: fp16
  method: the sizes of its tensors
