apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x64x64-leaky-relu-forward-fp16-tileops
  description: gan-feat
spec:
  operationSpecDigest: sha256:2537d2647743e2b46f51851d6fca701df30fd245e90305dc7f1786ff426c87c2
  axes:
    batch: 16
    channels: 256
    height: 64
    width: 64
  tensors: {}
  correctness:
    comparator: not_asserted
