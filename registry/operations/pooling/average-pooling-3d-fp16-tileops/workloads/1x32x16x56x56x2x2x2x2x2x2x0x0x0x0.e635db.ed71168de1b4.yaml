apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x32x16x56x56x2x2x2x2x2x2x0x0x0x0-average-pooling-3d-fp16-tileops
  description: video-2x2x2
spec:
  operationSpecDigest: sha256:e67518d24ca84cb4f6e8902156c1a70c8f9a69a9b36267b61085c988d5b81321
  axes:
    batch: 1
    channels: 32
    depth: 16
    height: 56
    width: 56
    kernel_d: 2
    kernel_h: 2
    kernel_w: 2
    stride_d: 2
    stride_h: 2
    stride_w: 2
    padding_d: 0
    padding_h: 0
    padding_w: 0
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
