apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x128x600x256x10x1x0x1x1-convolution-1d-with-bias-fp16-tileops
  description: encodec-deep-bias
spec:
  operationSpecDigest: sha256:c71119341452396f5f9a6c5014d9a4b70510bbbc3c508c8c97e1bfd621550bcd
  axes:
    batch: 1
    channels: 128
    length: 600
    filters: 256
    kernel: 10
    stride: 1
    padding: 0
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
