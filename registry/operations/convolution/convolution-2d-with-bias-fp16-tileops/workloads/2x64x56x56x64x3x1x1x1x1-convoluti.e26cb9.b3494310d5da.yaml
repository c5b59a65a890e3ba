apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x56x56x64x3x1x1x1x1-convolution-2d-with-bias-fp16-tileops
  description: resnet-3x3-bias
spec:
  operationSpecDigest: sha256:18af60154fc5cc0b90f7509415769a6aaa6151be76bdf247f8082618a693e324
  axes:
    batch: 2
    channels: 64
    height: 56
    width: 56
    filters: 64
    kernel: 3
    stride: 1
    padding: 1
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
