apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x30x30x16-groupnorm-with-weight-and-bias-fp16-tileops
  description: tail-spatial-g16-affine
spec:
  operationSpecDigest: sha256:20d20a16b7107cab3a136c5654e8b0dd8daf4f3446676d2dd4296493e13d7533
  axes:
    batch: 4
    channels: 128
    height: 30
    width: 30
    groups: 16
  tensors: {}
  correctness:
    comparator: not_asserted
