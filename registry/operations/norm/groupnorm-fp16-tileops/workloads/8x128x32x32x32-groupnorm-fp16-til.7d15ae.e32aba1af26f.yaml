apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x32x32x32-groupnorm-fp16-tileops
  description: image-g32
spec:
  operationSpecDigest: sha256:dcca70b454233a7ba59956d2c4b51b4304411cfb2bd054c4244b0e317a47a73d
  axes:
    batch: 8
    channels: 128
    height: 32
    width: 32
    groups: 32
  tensors: {}
  correctness:
    comparator: not_asserted
