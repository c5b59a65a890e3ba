apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x56x56-multiplication-by-channel-fp16-tileops
  description: cnn-feat-broadcast
spec:
  operationSpecDigest: sha256:be4e7d717899d2ee4f545eb3a40a6f797bdbd1b5e2c66663ac098ff4e90d05b3
  axes:
    batch: 16
    channels: 256
    height: 56
    width: 56
  tensors: {}
  correctness:
    comparator: not_asserted
