apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x128x2048x4x2x1x1-average-pooling-1d-count-include-pad-false-bf16-tileops-cost
spec:
  workloadDigest: sha256:696599843ff1a2004147723eeb41ac6f8d425de19bcf701406aefe44c8da90fc
  flops: 0
  bytes: 1572864
  compulsoryBytes:
    read: 1048576
    written: 524288
  dtype: bf16
  method: the sizes of its tensors
