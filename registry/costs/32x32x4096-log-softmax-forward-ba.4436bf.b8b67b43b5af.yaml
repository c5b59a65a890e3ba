apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32x4096-log-softmax-forward-batched-fp32-tileops-cost
spec:
  workloadDigest: sha256:163498593f6d69c9b74a858bed5bcebfc85ab58e28715a803cde8d56882103f8
  flops: 0
  bytes: 33554432
  compulsoryBytes:
    read: 16777216
    written: 16777216
  dtype: fp32
  method: the sizes of its tensors
