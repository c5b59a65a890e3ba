apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x1x24000x32x7x1x0x1x1-convolution-1d-with-bias-bf16-tileops
  description: encodec-init-bias
spec:
  operationSpecDigest: sha256:7eb3b4d8db6f2259ea10e5d228711db61e34c5ad89c4edcf12d33ae0740c18b9
  axes:
    batch: 1
    channels: 1
    length: 24000
    filters: 32
    kernel: 7
    stride: 1
    padding: 0
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
