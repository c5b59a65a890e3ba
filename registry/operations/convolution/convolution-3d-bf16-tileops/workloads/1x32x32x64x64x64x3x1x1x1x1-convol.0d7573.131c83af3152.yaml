apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x32x32x64x64x64x3x1x1x1x1-convolution-3d-bf16-tileops
  description: unet-encoder-k3-s1
spec:
  operationSpecDigest: sha256:d350d79a546d60c61988a8810565efde96dabcf18785fe9c2e1792a5aca8ab18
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
