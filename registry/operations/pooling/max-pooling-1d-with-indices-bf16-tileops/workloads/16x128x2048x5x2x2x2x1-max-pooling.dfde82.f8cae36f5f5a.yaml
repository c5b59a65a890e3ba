apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x128x2048x5x2x2x2x1-max-pooling-1d-with-indices-bf16-tileops
  description: ecg-cnn-dilated
spec:
  operationSpecDigest: sha256:46676d87efc47f557ba3eea4a2a931f833eb116d33c391ba996afa4cf88ef681
  axes:
    batch: 16
    channels: 128
    length: 2048
    kernel_l: 5
    stride_l: 2
    padding_l: 2
    dilation: 2
    ceil: 1
  tensors: {}
  correctness:
    comparator: not_asserted
