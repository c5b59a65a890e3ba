apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-with-indices-fp16-tileops
  description: vgg-block
spec:
  operationSpecDigest: sha256:f5fd8ba3cb9a8524d82809e230c89fde61dda09a7077cc23eaa497b614771791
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
