apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x80x3000x1280x3x1x0x1x1-convolution-1d-bf16-tileops
  description: whisper-large-conv1
spec:
  operationSpecDigest: sha256:f303bb85f78ac463210dd8922c26ebbb45b66fcbdc283285dab978d2fb65ce32
  axes:
    batch: 1
    channels: 80
    length: 3000
    filters: 1280
    kernel: 3
    stride: 1
    padding: 0
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
