apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x80x4096x3x3x0x1x0-max-pooling-1d-fp16-tileops
  description: sincnet-speaker-local
spec:
  operationSpecDigest: sha256:82bf914de62227f26c699ce90362c387c3a01f7d1529fac3882e801724606056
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
