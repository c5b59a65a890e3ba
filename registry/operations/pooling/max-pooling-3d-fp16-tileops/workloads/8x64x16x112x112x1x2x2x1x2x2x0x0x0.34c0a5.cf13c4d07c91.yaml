apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x64x16x112x112x1x2x2x1x2x2x0x0x0x0-max-pooling-3d-fp16-tileops
  description: c3d-pool1
spec:
  operationSpecDigest: sha256:3efaee22dddec8cff1ed96b10b357a41363f44f489de77356b70ba25dc45b16c
  axes:
    batch: 8
    channels: 64
    depth: 16
    height: 112
    width: 112
    kernel_d: 1
    kernel_h: 2
    kernel_w: 2
    stride_d: 1
    stride_h: 2
    stride_w: 2
    padding_d: 0
    padding_h: 0
    padding_w: 0
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
