apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x2048x7x7x1x1-adaptive-average-pooling-2d-fp16-tileops-cost
spec:
  workloadDigest: sha256:f142564c4613b58cbf90dcbf34f3e1174b50188c745608366337dc86abad4eb8
  flops: 0
  bytes: 1638400
  compulsoryBytes:
    read: 1605632
    written: 32768
  dtype: fp16
  method: the sizes of its tensors
