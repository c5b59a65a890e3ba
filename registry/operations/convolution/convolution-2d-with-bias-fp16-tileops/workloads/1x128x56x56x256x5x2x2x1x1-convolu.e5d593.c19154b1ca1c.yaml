apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x128x56x56x256x5x2x2x1x1-convolution-2d-with-bias-fp16-tileops
  description: stage-transition-5x5-s2-bias
spec:
  operationSpecDigest: sha256:18af60154fc5cc0b90f7509415769a6aaa6151be76bdf247f8082618a693e324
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
