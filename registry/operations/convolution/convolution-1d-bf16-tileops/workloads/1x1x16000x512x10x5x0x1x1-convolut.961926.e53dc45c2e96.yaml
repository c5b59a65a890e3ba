apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x1x16000x512x10x5x0x1x1-convolution-1d-bf16-tileops
  description: wav2vec2-layer1
spec:
  operationSpecDigest: sha256:f303bb85f78ac463210dd8922c26ebbb45b66fcbdc283285dab978d2fb65ce32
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
