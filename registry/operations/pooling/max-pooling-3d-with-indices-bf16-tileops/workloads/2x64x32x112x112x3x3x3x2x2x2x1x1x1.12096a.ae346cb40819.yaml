apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x32x112x112x3x3x3x2x2x2x1x1x1x1-max-pooling-3d-with-indices-bf16-tileops
  description: medicalnet-stem
spec:
  operationSpecDigest: sha256:eb30d09c5be3ce55236beb01b7ac17c6285f58ac027f464b4f280af8b1e8693f
  axes:
    batch: 2
    channels: 64
    depth: 32
    height: 112
    width: 112
    kernel_d: 3
    kernel_h: 3
    kernel_w: 3
    stride_d: 2
    stride_h: 2
    stride_w: 2
    padding_d: 1
    padding_h: 1
    padding_w: 1
    ceil: 1
  tensors: {}
  correctness:
    comparator: not_asserted
