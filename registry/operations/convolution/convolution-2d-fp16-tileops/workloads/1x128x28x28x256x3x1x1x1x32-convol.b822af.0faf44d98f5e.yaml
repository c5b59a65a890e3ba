apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x128x28x28x256x3x1x1x1x32-convolution-2d-fp16-tileops
  description: resnext-grouped-3x3
spec:
  operationSpecDigest: sha256:90847bebda17d64fb4fddf7fc01b92b0deed8e9a9eb6fed04178b3803618eefd
  axes:
    batch: 1
    channels: 128
    height: 28
    width: 28
    filters: 256
    kernel: 3
    stride: 1
    padding: 1
    dilation: 1
    groups: 32
  tensors: {}
  correctness:
    comparator: not_asserted
