apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x2048x7x7x1x1-adaptive-max-pooling-2d-fp16-tileops
  description: global-1x1
spec:
  operationSpecDigest: sha256:d75218c6c2cb809e7ef4a8380f1cf7c0ac8374b9b819b24cd4bc3a96da179217
  axes:
    batch: 8
    channels: 2048
    height: 7
    width: 7
    out_height: 1
    out_width: 1
  tensors: {}
  correctness:
    comparator: not_asserted
