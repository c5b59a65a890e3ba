apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x1x16000x512x10x5x0x1x1-convolution-1d-fp16-tileops
  description: wav2vec2-layer1
spec:
  operationSpecDigest: sha256:f9e9bf15a6c07d5174fffed1ed11a3713b2d6f75c07d0c3d80d118bf1c97fa48
  axes:
    batch: 1
    channels: 1
    length: 16000
    filters: 512
    kernel: 10
    stride: 5
    padding: 0
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
