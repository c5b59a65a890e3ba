apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x256x128x128x1x0x1x0-max-pooling-1d-with-indices-fp16-tileops
  description: textcnn-global
spec:
  operationSpecDigest: sha256:50ea53e6b518ba84998e52adf54cf7183a919cbdd97fd3a826a998ad1fb9d583
  axes:
    batch: 64
    channels: 256
    length: 128
    kernel_l: 128
    stride_l: 1
    padding_l: 0
    dilation: 1
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
