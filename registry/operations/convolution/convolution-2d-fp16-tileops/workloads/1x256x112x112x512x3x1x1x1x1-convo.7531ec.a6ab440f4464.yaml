apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x256x112x112x512x3x1x1x1x1-convolution-2d-fp16-tileops
  description: highres-3x3-s1
spec:
  operationSpecDigest: sha256:90847bebda17d64fb4fddf7fc01b92b0deed8e9a9eb6fed04178b3803618eefd
  axes:
    batch: 1
    channels: 256
    height: 112
    width: 112
    filters: 512
    kernel: 3
    stride: 1
    padding: 1
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
