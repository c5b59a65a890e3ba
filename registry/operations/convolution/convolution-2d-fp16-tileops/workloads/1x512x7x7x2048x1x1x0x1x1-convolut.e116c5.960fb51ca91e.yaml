apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x512x7x7x2048x1x1x0x1x1-convolution-2d-fp16-tileops
  description: classifier-1x1
spec:
  operationSpecDigest: sha256:90847bebda17d64fb4fddf7fc01b92b0deed8e9a9eb6fed04178b3803618eefd
  axes:
    batch: 1
    channels: 512
    height: 7
    width: 7
    filters: 2048
    kernel: 1
    stride: 1
    padding: 0
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
