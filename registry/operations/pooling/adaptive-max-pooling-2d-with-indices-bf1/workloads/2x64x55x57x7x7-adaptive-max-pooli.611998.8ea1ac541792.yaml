apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x55x57x7x7-adaptive-max-pooling-2d-with-indices-bf16-tileops
  description: nondiv-7x7
spec:
  operationSpecDigest: sha256:c88a52f1b5bf0c7512378ee398f0f75e031ff09b162cb2416881fd2862bac11a
  axes:
    batch: 2
    channels: 64
    height: 55
    width: 57
    out_height: 7
    out_width: 7
  tensors: {}
  correctness:
    comparator: not_asserted
