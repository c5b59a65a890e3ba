apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x64x112x112x3x3x2x2x1x1x0-average-pooling-2d-fp16-tileops-cost
spec:
  workloadDigest: sha256:2eb814008054a48d5bb6e6391966c54c7143d1af39461a403f325baefb91cbc9
  flops: 0
  bytes: 4014080
  compulsoryBytes:
    read: 3211264
    written: 802816
  dtype: fp16
  method: the sizes of its tensors
