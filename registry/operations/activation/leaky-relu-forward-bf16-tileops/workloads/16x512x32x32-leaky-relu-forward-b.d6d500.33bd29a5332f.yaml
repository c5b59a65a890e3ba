apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x512x32x32-leaky-relu-forward-bf16-tileops
  description: gan-feat-deep
spec:
  operationSpecDigest: sha256:f9f171e797c114447662eb779cc2ce1bd60e91f2a69ddb7dc36e8456a1d39aa1
  axes:
    batch: 16
    channels: 512
    height: 32
    width: 32
  tensors: {}
  correctness:
    comparator: not_asserted
