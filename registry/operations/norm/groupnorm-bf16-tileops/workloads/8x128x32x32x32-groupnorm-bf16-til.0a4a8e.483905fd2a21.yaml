apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x32x32x32-groupnorm-bf16-tileops
  description: image-g32
spec:
  operationSpecDigest: sha256:fc507aafea3f764f704fb5430c5be5d61896fe6022faac884365d91629f04e4b
  axes:
    batch: 8
    channels: 128
    height: 32
    width: 32
    groups: 32
  tensors: {}
  correctness:
    comparator: not_asserted
