apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x256x28x28x32-groupnorm-fp16-tileops
  description: wider-channel-g32
spec:
  operationSpecDigest: sha256:dcca70b454233a7ba59956d2c4b51b4304411cfb2bd054c4244b0e317a47a73d
  axes:
    batch: 4
    channels: 256
    height: 28
    width: 28
    groups: 32
  tensors: {}
  correctness:
    comparator: not_asserted
