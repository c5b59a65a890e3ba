apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x256x8x16x16x256x3x1x6x6x1-convolution-3d-fp16-tileops
  description: 3d-unet-aspp-3x3x3-rate6
spec:
  operationSpecDigest: sha256:b929cc07ed4633f9a691d39ca1c65429addbb6683be6492fbbe4475a23c676d8
  axes:
    batch: 1
    channels: 256
    depth: 8
    height: 16
    width: 16
    filters: 256
    kernel: 3
    stride: 1
    padding: 6
    dilation: 6
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
