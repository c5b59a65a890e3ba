apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x64x16x112x112x1x2x2x1x2x2x0x0x0x0-max-pooling-3d-fp16-tileops-cost
spec:
  workloadDigest: sha256:cf13c4d07c91883d41fee009b1024aeefbbd18777c4df3ac4e9f54cc700844ba
  flops: 0
  bytes: 256901120
  compulsoryBytes:
    read: 205520896
    written: 51380224
  dtype: fp16
  method: the sizes of its tensors
