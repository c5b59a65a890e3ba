apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-with-indices-bf16-tileops
  description: vgg-block
spec:
  operationSpecDigest: sha256:13c29986c242058aef97a32f5593e3db53dee8695f05d1982c1b74ed6c1e0716
  axes:
    batch: 16
    channels: 128
    height: 56
    width: 56
    kernel_h: 2
    kernel_w: 2
    stride_h: 2
    stride_w: 2
    padding_h: 0
    padding_w: 0
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
