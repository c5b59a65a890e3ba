apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-fp32-tileops-cost
spec:
  workloadDigest: sha256:bb031b1a42905b949b2437cc6aa630301cce766e152243994820c2cd53ea42ae
  flops: 0
  bytes: 30752768
  compulsoryBytes:
    read: 24780800
    written: 5971968
  dtype: fp32
  method: the sizes of its tensors
