apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x64x64-leaky-relu-forward-bf16-tileops
  description: gan-feat
spec:
  operationSpecDigest: sha256:f9f171e797c114447662eb779cc2ce1bd60e91f2a69ddb7dc36e8456a1d39aa1
  axes:
    batch: 16
    channels: 256
    height: 64
    width: 64
  tensors: {}
  correctness:
    comparator: not_asserted
