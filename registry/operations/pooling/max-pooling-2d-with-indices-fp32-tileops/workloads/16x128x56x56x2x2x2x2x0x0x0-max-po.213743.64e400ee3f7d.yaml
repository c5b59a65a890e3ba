apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-with-indices-fp32-tileops
  description: vgg-block
spec:
  operationSpecDigest: sha256:8b2993ce54b1e946972a515848ecbdbb88c81dd0319468b72b37af5cc7da6c86
  axes:
    batch: 16
    channels: 128
    height: 56
    width: 56
    kernel_h: 2
    kernel_w: 2
    stride_h: 2
    stride_w: 2
    padding_h: 0
    padding_w: 0
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
