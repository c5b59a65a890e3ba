apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096x3x2x1x0-average-pooling-1d-fp16-tileops-cost
spec:
  workloadDigest: sha256:beeadee841115644c276cffee408c3166c09721ffa37437308cb7ca77bf4f2d7
  flops: 0
  bytes: 6291456
  compulsoryBytes:
    read: 4194304
    written: 2097152
  dtype: fp16
  method: the sizes of its tensors
