apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x128x28x28x128x3x2x1x1x1-convolution-2d-with-bias-bf16-tileops
  description: stride2-bias
spec:
  operationSpecDigest: sha256:43bc790a9429949af975c108f6e8d374045b8395747820bc5cade3c6aa8948bf
  axes:
    batch: 1
    channels: 128
    height: 28
    width: 28
    filters: 128
    kernel: 3
    stride: 2
    padding: 1
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
