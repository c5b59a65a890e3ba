apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x32x32-instancenorm-with-weight-and-bias-fp16-tileops
  description: image-affine
spec:
  operationSpecDigest: sha256:94c60f2c8b4723132fec27b6000641d615ac43fdea0396bd118e16d9b6332701
  axes:
    batch: 8
    channels: 128
    height: 32
    width: 32
  tensors: {}
  correctness:
    comparator: not_asserted
