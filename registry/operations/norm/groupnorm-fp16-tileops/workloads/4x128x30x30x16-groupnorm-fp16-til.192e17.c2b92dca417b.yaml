apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x30x30x16-groupnorm-fp16-tileops
  description: tail-spatial-g16
spec:
  operationSpecDigest: sha256:dcca70b454233a7ba59956d2c4b51b4304411cfb2bd054c4244b0e317a47a73d
  axes:
    batch: 4
    channels: 128
    height: 30
    width: 30
    groups: 16
  tensors: {}
  correctness:
    comparator: not_asserted
