apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-with-indices-fp32-tileops
  description: alexnet-ceil
spec:
  operationSpecDigest: sha256:8b2993ce54b1e946972a515848ecbdbb88c81dd0319468b72b37af5cc7da6c86
  axes:
    batch: 32
    channels: 64
    height: 55
    width: 55
    kernel_h: 3
    kernel_w: 3
    stride_h: 2
    stride_w: 2
    padding_h: 0
    padding_w: 0
    ceil: 1
  tensors: {}
  correctness:
    comparator: not_asserted
