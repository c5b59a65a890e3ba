apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x4096x3x2x1x0-average-pooling-1d-fp16-tileops
  description: audio-downsample
spec:
  operationSpecDigest: sha256:7b6b1dc396856be7b955a891a2ac83bcb2f03fd772f0503bf5aa70ee228f3c08
  axes:
    batch: 4
    channels: 128
    length: 4096
    kernel_l: 3
    stride_l: 2
    padding_l: 1
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
