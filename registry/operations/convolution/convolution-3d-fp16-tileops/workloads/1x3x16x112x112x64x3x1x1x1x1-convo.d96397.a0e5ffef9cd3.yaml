apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x3x16x112x112x64x3x1x1x1x1-convolution-3d-fp16-tileops
  description: r3d-stem-k3-s1
spec:
  operationSpecDigest: sha256:b929cc07ed4633f9a691d39ca1c65429addbb6683be6492fbbe4475a23c676d8
  axes:
    batch: 1
    channels: 3
    depth: 16
    height: 112
    width: 112
    filters: 64
    kernel: 3
    stride: 1
    padding: 1
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
