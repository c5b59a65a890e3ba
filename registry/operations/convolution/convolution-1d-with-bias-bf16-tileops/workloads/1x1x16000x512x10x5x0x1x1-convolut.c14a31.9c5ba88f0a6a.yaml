apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x1x16000x512x10x5x0x1x1-convolution-1d-with-bias-bf16-tileops
  description: wav2vec2-layer1-bias
spec:
  operationSpecDigest: sha256:7eb3b4d8db6f2259ea10e5d228711db61e34c5ad89c4edcf12d33ae0740c18b9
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
