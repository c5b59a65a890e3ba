apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x80x4096x3x3x0x1x0-max-pooling-1d-with-indices-fp16-tileops
  description: sincnet-speaker-local
spec:
  operationSpecDigest: sha256:50ea53e6b518ba84998e52adf54cf7183a919cbdd97fd3a826a998ad1fb9d583
  axes:
    batch: 32
    channels: 80
    length: 4096
    kernel_l: 3
    stride_l: 3
    padding_l: 0
    dilation: 1
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
