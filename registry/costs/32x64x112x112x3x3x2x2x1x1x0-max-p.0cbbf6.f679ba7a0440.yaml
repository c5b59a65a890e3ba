apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x112x112x3x3x2x2x1x1x0-max-pooling-2d-fp32-tileops-cost
spec:
  workloadDigest: sha256:171ffb76f02b195d1a5b7c48d662e6e6a498912c2f6404f1dc312debe0d9660a
  flops: 0
  bytes: 128450560
  compulsoryBytes:
    read: 102760448
    written: 25690112
  dtype: fp32
  method: the sizes of its tensors
