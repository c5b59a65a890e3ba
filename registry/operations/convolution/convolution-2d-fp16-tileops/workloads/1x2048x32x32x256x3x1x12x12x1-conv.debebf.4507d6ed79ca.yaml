apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x32x32x256x3x1x12x12x1-convolution-2d-fp16-tileops
  description: deeplabv3-aspp-3x3-rate12
spec:
  operationSpecDigest: sha256:90847bebda17d64fb4fddf7fc01b92b0deed8e9a9eb6fed04178b3803618eefd
  axes:
    batch: 1
    channels: 2048
    height: 32
    width: 32
    filters: 256
    kernel: 3
    stride: 1
    padding: 12
    dilation: 12
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
