apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x64x16x112x112x1x2x2x1x2x2x0x0x0x0-max-pooling-3d-with-indices-fp16-tileops-cost
spec:
  workloadDigest: sha256:a175b546f9972dcf8370a22d0439f5e580220ab0b5b0816bb28fafc0a7902716
  flops: 0
  bytes: 462422016
  compulsoryBytes:
    read: 205520896
    written: 256901120
  dtype: fp16
  method: the sizes of its tensors
