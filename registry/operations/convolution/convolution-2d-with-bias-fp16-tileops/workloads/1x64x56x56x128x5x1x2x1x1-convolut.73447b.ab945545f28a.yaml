apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x64x56x56x128x5x1x2x1x1-convolution-2d-with-bias-fp16-tileops
  description: midres-5x5-s1-bias
spec:
  operationSpecDigest: sha256:18af60154fc5cc0b90f7509415769a6aaa6151be76bdf247f8082618a693e324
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
