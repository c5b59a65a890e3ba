apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x2048x7x7x1x1-adaptive-max-pooling-2d-fp16-tileops-cost
spec:
  workloadDigest: sha256:198736f92a6e906d112a39d0cc7c12c1430355b9a6c07ec73459ca5f37caf7e6
  flops: 0
  bytes: 1638400
  compulsoryBytes:
    read: 1605632
    written: 32768
  dtype: fp16
  method: the sizes of its tensors
