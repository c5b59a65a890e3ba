apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x80x80-mish-forward-bf16-tileops
  description: yolo-p3
spec:
  operationSpecDigest: sha256:31c58a1a6d17ce03f0188ec0ccf46c8677a61032cb46f3d14878e7777ae9dd4c
  axes:
    batch: 16
    channels: 256
    height: 80
    width: 80
  tensors: {}
  correctness:
    comparator: not_asserted
