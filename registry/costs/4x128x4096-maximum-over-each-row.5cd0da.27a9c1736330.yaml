apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-maximum-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:b387888191e479a2cc19e0dc3eedc3b7e0dda100cd385e24cc8ac5e9612033f7
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: fp16
  method: the sizes of its tensors
