apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x55x57x7x7-adaptive-max-pooling-2d-bf16-tileops
  description: nondiv-7x7
spec:
  operationSpecDigest: sha256:681a7c9b14b87f9a1e80aa32a5a92cd7d03df20a0c011a9bb6337d95a06370d0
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
