apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x128x56x56x6x6-adaptive-max-pooling-2d-fp16-tileops
  description: spp-6x6
spec:
  operationSpecDigest: sha256:d75218c6c2cb809e7ef4a8380f1cf7c0ac8374b9b819b24cd4bc3a96da179217
  axes:
    batch: 2
    channels: 128
    height: 56
    width: 56
    out_height: 6
    out_width: 6
  tensors: {}
  correctness:
    comparator: not_asserted
