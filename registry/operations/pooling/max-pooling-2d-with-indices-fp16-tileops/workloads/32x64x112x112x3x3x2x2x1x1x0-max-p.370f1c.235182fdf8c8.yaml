apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x64x112x112x3x3x2x2x1x1x0-max-pooling-2d-with-indices-fp16-tileops
  description: resnet-stem
spec:
  operationSpecDigest: sha256:f5fd8ba3cb9a8524d82809e230c89fde61dda09a7077cc23eaa497b614771791
  axes:
    batch: 32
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
