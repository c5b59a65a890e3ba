apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x128x56x56x256x5x2x2x1x1-convolution-2d-fp16-tileops
  description: stage-transition-5x5-s2
spec:
  operationSpecDigest: sha256:90847bebda17d64fb4fddf7fc01b92b0deed8e9a9eb6fed04178b3803618eefd
  axes:
    batch: 1
    channels: 128
    height: 56
    width: 56
    filters: 256
    kernel: 5
    stride: 2
    padding: 2
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
