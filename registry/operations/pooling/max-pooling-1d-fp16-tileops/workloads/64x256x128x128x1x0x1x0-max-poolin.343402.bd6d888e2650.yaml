apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x256x128x128x1x0x1x0-max-pooling-1d-fp16-tileops
  description: textcnn-global
spec:
  operationSpecDigest: sha256:82bf914de62227f26c699ce90362c387c3a01f7d1529fac3882e801724606056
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
