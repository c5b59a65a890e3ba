apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x8x28x28x2x3x3x2x2x2x1x1x1x1-average-pooling-3d-count-include-pad-false-fp16-tileops
  description: ceil-video
spec:
  operationSpecDigest: sha256:ce322a554773b7fb37563129b917422f204084089f7b6331c26b89e0210f2bf9
  axes:
    batch: 2
    channels: 64
    depth: 8
    height: 28
    width: 28
    kernel_d: 2
    kernel_h: 3
    kernel_w: 3
    stride_d: 2
    stride_h: 2
    stride_w: 2
    padding_d: 1
    padding_h: 1
    padding_w: 1
    ceil: 1
  tensors: {}
  correctness:
    comparator: not_asserted
