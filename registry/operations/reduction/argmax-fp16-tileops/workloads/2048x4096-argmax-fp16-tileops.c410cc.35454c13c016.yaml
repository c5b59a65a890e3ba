apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-argmax-fp16-tileops
  description: hidden-state-argmax
spec:
  operationSpecDigest: sha256:3c3a705cc468fb8e7569bbe88d4fd18df7733606568cb7d99fb47229215b2495
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
