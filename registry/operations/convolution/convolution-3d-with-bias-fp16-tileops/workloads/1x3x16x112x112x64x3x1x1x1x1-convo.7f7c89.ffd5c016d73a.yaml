apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x3x16x112x112x64x3x1x1x1x1-convolution-3d-with-bias-fp16-tileops
  description: r3d-stem-k3-s1-bias
spec:
  operationSpecDigest: sha256:547ead393c4682c1325879a17f12499853531001b3a296263bbebe6e42601740
  axes:
    batch: 1
    channels: 3
    depth: 16
    height: 112
    width: 112
    filters: 64
    kernel: 3
    stride: 1
    padding: 1
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
