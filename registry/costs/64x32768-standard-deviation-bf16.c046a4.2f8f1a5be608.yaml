apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-standard-deviation-bf16-tileops-cost
spec:
  workloadDigest: sha256:d057166d2763f80e9a683de891c7e3e723081d0e8561a99025f5a6cab6ba969e
  flops: 0
  bytes: 4194432
  compulsoryBytes:
    read: 4194304
    written: 128
  dtype: bf16
  method: the sizes of its tensors
