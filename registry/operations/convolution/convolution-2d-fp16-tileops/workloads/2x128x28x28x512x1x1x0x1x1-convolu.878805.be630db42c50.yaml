apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x128x28x28x512x1x1x0x1x1-convolution-2d-fp16-tileops
  description: bottleneck-expand-1x1
spec:
  operationSpecDigest: sha256:90847bebda17d64fb4fddf7fc01b92b0deed8e9a9eb6fed04178b3803618eefd
  axes:
    batch: 2
    channels: 128
    height: 28
    width: 28
    filters: 512
    kernel: 1
    stride: 1
    padding: 0
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
