apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 3x96x55x57x3x5x2x2x1x2x1-average-pooling-2d-count-include-pad-false-divisor-override-7-bf16-tileops
  description: ceil-divisor
spec:
  operationSpecDigest: sha256:39b4dc2ec390c56e18979dc8fe20022d6a216d98568c7e3c131516afa8423ecb
  axes:
    batch: 3
    channels: 96
    height: 55
    width: 57
    kernel_h: 3
    kernel_w: 5
    stride_h: 2
    stride_w: 2
    padding_h: 1
    padding_w: 2
    ceil: 1
  tensors: {}
  correctness:
    comparator: not_asserted
