apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x32x32-instancenorm-fp16-tileops
  description: image
spec:
  operationSpecDigest: sha256:17060b61d307525de1250b8c5710a6b6be0b84fdb15f3ec3191e06d6a753978c
  axes:
    batch: 8
    channels: 128
    height: 32
    width: 32
  tensors: {}
  correctness:
    comparator: not_asserted
