apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-infinity-norm-fp16-tileops-cost
spec:
  workloadDigest: sha256:49b2ffe86962cfe57e1a6966f7de1799b9a29ba97a861638bb887be90f475d32
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: fp16
  method: the sizes of its tensors
