apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x64x30x30-instancenorm-with-weight-and-bias-fp16-tileops
  description: tail-spatial-affine
spec:
  operationSpecDigest: sha256:94c60f2c8b4723132fec27b6000641d615ac43fdea0396bd118e16d9b6332701
  axes:
    batch: 4
    channels: 64
    height: 30
    width: 30
  tensors: {}
  correctness:
    comparator: not_asserted
