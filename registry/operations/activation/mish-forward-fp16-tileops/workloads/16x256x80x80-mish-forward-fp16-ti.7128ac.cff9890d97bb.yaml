apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x80x80-mish-forward-fp16-tileops
  description: yolo-p3
spec:
  operationSpecDigest: sha256:63a8134f372adde3271cf203554c26338e7116086969f51d7a75de31aed4fd3e
  axes:
    batch: 16
    channels: 256
    height: 80
    width: 80
  tensors: {}
  correctness:
    comparator: not_asserted
