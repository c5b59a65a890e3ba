apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x3x112x112x64x3x2x1x1x1-convolution-2d-with-bias-fp16-tileops
  description: stem-3x3-s2-bias
spec:
  operationSpecDigest: sha256:18af60154fc5cc0b90f7509415769a6aaa6151be76bdf247f8082618a693e324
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
