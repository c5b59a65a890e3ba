apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x128x28x28x128x3x2x1x1x1-convolution-2d-bf16-tileops
  description: stride2
spec:
  operationSpecDigest: sha256:a18cdbd7774db98efde4ba0f745fdee867a2cc2ff3cd16175639a6192c173c75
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
