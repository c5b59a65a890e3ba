apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x32x32x32-groupnorm-with-weight-and-bias-bf16-tileops
  description: image-g32-affine
spec:
  operationSpecDigest: sha256:7813d5197bd9e717072e2444eb19c6d897826a6582a8157b660bcf9bb34ecce0
  axes:
    batch: 8
    channels: 128
    height: 32
    width: 32
    groups: 32
  tensors: {}
  correctness:
    comparator: not_asserted
