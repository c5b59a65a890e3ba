apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x3x112x112x64x3x2x1x1x1-convolution-2d-fp16-tileops
  description: stem-3x3-s2
spec:
  operationSpecDigest: sha256:90847bebda17d64fb4fddf7fc01b92b0deed8e9a9eb6fed04178b3803618eefd
  axes:
    batch: 1
    channels: 3
    height: 112
    width: 112
    filters: 64
    kernel: 3
    stride: 2
    padding: 1
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
