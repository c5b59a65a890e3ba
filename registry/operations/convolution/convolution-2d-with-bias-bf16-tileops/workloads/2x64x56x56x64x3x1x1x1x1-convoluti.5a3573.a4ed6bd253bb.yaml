apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x56x56x64x3x1x1x1x1-convolution-2d-with-bias-bf16-tileops
  description: resnet-3x3-bias
spec:
  operationSpecDigest: sha256:43bc790a9429949af975c108f6e8d374045b8395747820bc5cade3c6aa8948bf
  axes:
    batch: 2
    channels: 64
    height: 56
    width: 56
    filters: 64
    kernel: 3
    stride: 1
    padding: 1
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
