apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x112x112x3x3x2x2x1x1x0-average-pooling-2d-fp16-tileops
  description: vision-3x3-s2
spec:
  operationSpecDigest: sha256:4bbb39e0f23ff0f89ef9c9d04e69e8d6796978313c9051a919cab7c8cc9079ba
  axes:
    batch: 2
    channels: 64
    height: 112
    width: 112
    kernel_h: 3
    kernel_w: 3
    stride_h: 2
    stride_w: 2
    padding_h: 1
    padding_w: 1
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
