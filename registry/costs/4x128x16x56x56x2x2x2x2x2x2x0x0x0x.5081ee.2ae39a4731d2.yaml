apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x16x56x56x2x2x2x2x2x2x0x0x0x0-max-pooling-3d-fp16-tileops-cost
spec:
  workloadDigest: sha256:27de8d0068a5e3577a9a78da7b353070032e62c86a15633eb7eec074d55d49c1
  flops: 0
  bytes: 57802752
  compulsoryBytes:
    read: 51380224
    written: 6422528
  dtype: fp16
  method: the sizes of its tensors
