apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x256x112x112x512x3x1x1x1x1-convolution-2d-with-bias-fp16-tileops
  description: highres-3x3-s1-bias
spec:
  operationSpecDigest: sha256:18af60154fc5cc0b90f7509415769a6aaa6151be76bdf247f8082618a693e324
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
