apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x64x8x28x28x128x3x1x1x1x32-convolution-3d-fp16-tileops
  description: 3d-resnext-grouped-k3
spec:
  operationSpecDigest: sha256:b929cc07ed4633f9a691d39ca1c65429addbb6683be6492fbbe4475a23c676d8
  axes:
    batch: 1
    channels: 64
    depth: 8
    height: 28
    width: 28
    filters: 128
    kernel: 3
    stride: 1
    padding: 1
    dilation: 1
    groups: 32
  tensors: {}
  correctness:
    comparator: not_asserted
