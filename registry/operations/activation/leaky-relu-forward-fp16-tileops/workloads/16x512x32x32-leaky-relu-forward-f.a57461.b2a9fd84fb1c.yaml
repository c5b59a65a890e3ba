apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x512x32x32-leaky-relu-forward-fp16-tileops
  description: gan-feat-deep
spec:
  operationSpecDigest: sha256:2537d2647743e2b46f51851d6fca701df30fd245e90305dc7f1786ff426c87c2
  axes:
    batch: 16
    channels: 512
    height: 32
    width: 32
  tensors: {}
  correctness:
    comparator: not_asserted
