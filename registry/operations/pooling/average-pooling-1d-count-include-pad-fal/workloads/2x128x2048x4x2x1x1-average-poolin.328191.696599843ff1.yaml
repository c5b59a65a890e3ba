apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x128x2048x4x2x1x1-average-pooling-1d-count-include-pad-false-bf16-tileops
  description: ceil
spec:
  operationSpecDigest: sha256:b15dc9d4e5c8cd07b41de02f788654f5e59954d2c1304980ebd048abf2b0edac
  axes:
    batch: 2
    channels: 128
    length: 2048
    kernel_l: 4
    stride_l: 2
    padding_l: 1
    ceil: 1
  tensors: {}
  correctness:
    comparator: not_asserted
