apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x32x32x64x64x64x3x1x1x1x1-convolution-3d-with-bias-bf16-tileops
  description: unet-encoder-k3-s1-bias
spec:
  operationSpecDigest: sha256:51455577b0293910831f52ef815fdf14af101869509b82e1d9c2ca4c90273250
  axes:
    batch: 1
    channels: 32
    depth: 32
    height: 64
    width: 64
    filters: 64
    kernel: 3
    stride: 1
    padding: 1
    dilation: 1
    groups: 1
  tensors: {}
  correctness:
    comparator: not_asserted
