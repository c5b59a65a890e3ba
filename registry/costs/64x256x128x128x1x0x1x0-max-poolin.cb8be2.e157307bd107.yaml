apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x256x128x128x1x0x1x0-max-pooling-1d-fp16-tileops-cost
spec:
  workloadDigest: sha256:bd6d888e265044a373e07da0c8cc766d10c19fbe550c7ba4e89408e16cb3d31c
  flops: 0
  bytes: 4227072
  compulsoryBytes:
    read: 4194304
    written: 32768
  dtype: fp16
  method: the sizes of its tensors
