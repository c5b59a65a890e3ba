apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x56x56x256x1x1x0x1x1-convolution-2d-with-bias-bf16-tileops
  description: resnet-1x1-bias
spec:
  operationSpecDigest: sha256:43bc790a9429949af975c108f6e8d374045b8395747820bc5cade3c6aa8948bf
  axes:
    batch: 2
    channels: 64
    height: 56
    width: 56
    filters: 256
    kernel: 1
    stride: 1
    padding: 0
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
