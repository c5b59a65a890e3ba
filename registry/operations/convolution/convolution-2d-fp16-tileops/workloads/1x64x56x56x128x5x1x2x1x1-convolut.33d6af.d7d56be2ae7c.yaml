apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x64x56x56x128x5x1x2x1x1-convolution-2d-fp16-tileops
  description: midres-5x5-s1
spec:
  operationSpecDigest: sha256:90847bebda17d64fb4fddf7fc01b92b0deed8e9a9eb6fed04178b3803618eefd
  axes:
    batch: 1
    channels: 64
    height: 56
    width: 56
    filters: 128
    kernel: 5
    stride: 1
    padding: 2
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
