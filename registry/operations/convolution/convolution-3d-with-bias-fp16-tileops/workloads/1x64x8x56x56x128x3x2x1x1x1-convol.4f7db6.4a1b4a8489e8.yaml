apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x64x8x56x56x128x3x2x1x1x1-convolution-3d-with-bias-fp16-tileops
  description: video-stage-downsample-k3-s2-bias
spec:
  operationSpecDigest: sha256:547ead393c4682c1325879a17f12499853531001b3a296263bbebe6e42601740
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
