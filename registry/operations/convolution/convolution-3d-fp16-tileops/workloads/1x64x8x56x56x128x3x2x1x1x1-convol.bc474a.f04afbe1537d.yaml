apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x64x8x56x56x128x3x2x1x1x1-convolution-3d-fp16-tileops
  description: video-stage-downsample-k3-s2
spec:
  operationSpecDigest: sha256:b929cc07ed4633f9a691d39ca1c65429addbb6683be6492fbbe4475a23c676d8
  axes:
    batch: 1
    channels: 64
    depth: 8
    height: 56
    width: 56
    filters: 128
    kernel: 3
    stride: 2
    padding: 1
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
