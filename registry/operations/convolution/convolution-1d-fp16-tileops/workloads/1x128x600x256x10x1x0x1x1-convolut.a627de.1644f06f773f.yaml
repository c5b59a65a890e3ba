apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x128x600x256x10x1x0x1x1-convolution-1d-fp16-tileops
  description: encodec-deep
spec:
  operationSpecDigest: sha256:f9e9bf15a6c07d5174fffed1ed11a3713b2d6f75c07d0c3d80d118bf1c97fa48
  axes:
    batch: 1
    channels: 128
    length: 600
    filters: 256
    kernel: 10
    stride: 1
    padding: 0
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
