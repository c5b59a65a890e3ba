apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x256x28x28x32-groupnorm-with-weight-and-bias-fp16-tileops
  description: wider-channel-g32-affine
spec:
  operationSpecDigest: sha256:20d20a16b7107cab3a136c5654e8b0dd8daf4f3446676d2dd4296493e13d7533
  axes:
    batch: 4
    channels: 256
    height: 28
    width: 28
    groups: 32
  tensors: {}
  correctness:
    comparator: not_asserted
