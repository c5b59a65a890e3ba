apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x128x56x56x5x5x2x2x2x2x0-average-pooling-2d-fp16-tileops
  description: vision-5x5-s2
spec:
  operationSpecDigest: sha256:4bbb39e0f23ff0f89ef9c9d04e69e8d6796978313c9051a919cab7c8cc9079ba
  axes:
    batch: 2
    channels: 128
    height: 56
    width: 56
    kernel_h: 5
    kernel_w: 5
    stride_h: 2
    stride_w: 2
    padding_h: 2
    padding_w: 2
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
