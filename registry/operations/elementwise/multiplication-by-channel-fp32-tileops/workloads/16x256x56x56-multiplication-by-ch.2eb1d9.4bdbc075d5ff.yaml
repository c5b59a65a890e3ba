apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x56x56-multiplication-by-channel-fp32-tileops
  description: cnn-feat-broadcast
spec:
  operationSpecDigest: sha256:521a4ef6b04195adae67d1f62b12fd889d3ce8e7dfb266c957025a766e9386a7
  axes:
    batch: 16
    channels: 256
    height: 56
    width: 56
  tensors: {}
  correctness:
    comparator: not_asserted
