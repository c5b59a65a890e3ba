apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x256x32000x5x4x2x0-average-pooling-1d-fp16-tileops
  description: long-temporal
spec:
  operationSpecDigest: sha256:7b6b1dc396856be7b955a891a2ac83bcb2f03fd772f0503bf5aa70ee228f3c08
  axes:
    batch: 2
    channels: 256
    length: 32000
    kernel_l: 5
    stride_l: 4
    padding_l: 2
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
