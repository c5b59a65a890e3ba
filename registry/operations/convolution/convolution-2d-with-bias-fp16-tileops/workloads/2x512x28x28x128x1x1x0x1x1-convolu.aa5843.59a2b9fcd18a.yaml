apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x512x28x28x128x1x1x0x1x1-convolution-2d-with-bias-fp16-tileops
  description: bottleneck-reduce-1x1-bias
spec:
  operationSpecDigest: sha256:18af60154fc5cc0b90f7509415769a6aaa6151be76bdf247f8082618a693e324
  axes:
    batch: 2
    channels: 512
    height: 28
    width: 28
    filters: 128
    kernel: 1
    stride: 1
    padding: 0
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
