apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x256x128x128x1x0x1x0-max-pooling-1d-with-indices-fp16-tileops-cost
spec:
  workloadDigest: sha256:ff796b376916c69018e23cbea3d5d1e82d6d0cf940adebd2c1ae3b0cff30b186
  flops: 0
  bytes: 4358144
  compulsoryBytes:
    read: 4194304
    written: 163840
  dtype: fp16
  method: the sizes of its tensors
