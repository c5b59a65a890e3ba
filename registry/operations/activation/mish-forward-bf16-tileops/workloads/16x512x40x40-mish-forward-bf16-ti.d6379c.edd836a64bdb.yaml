apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x512x40x40-mish-forward-bf16-tileops
  description: yolo-p4
spec:
  operationSpecDigest: sha256:31c58a1a6d17ce03f0188ec0ccf46c8677a61032cb46f3d14878e7777ae9dd4c
  axes:
    batch: 16
    channels: 512
    height: 40
    width: 40
  tensors: {}
  correctness:
    comparator: not_asserted
