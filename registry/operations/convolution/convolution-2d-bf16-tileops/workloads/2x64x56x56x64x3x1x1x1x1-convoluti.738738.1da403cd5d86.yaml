apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x56x56x64x3x1x1x1x1-convolution-2d-bf16-tileops
  description: resnet-3x3
spec:
  operationSpecDigest: sha256:a18cdbd7774db98efde4ba0f745fdee867a2cc2ff3cd16175639a6192c173c75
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
