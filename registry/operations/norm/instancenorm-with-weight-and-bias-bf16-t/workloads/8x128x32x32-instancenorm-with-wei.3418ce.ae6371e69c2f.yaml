apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x32x32-instancenorm-with-weight-and-bias-bf16-tileops
  description: image-affine
spec:
  operationSpecDigest: sha256:a0d02a5464c62d1c57b7c4d673131a5cc5c12adf4e279624e7aa50663a307a68
  axes:
    batch: 8
    channels: 128
    height: 32
    width: 32
  tensors: {}
  correctness:
    comparator: not_asserted
