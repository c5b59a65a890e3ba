apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-argmax-fp16-tileops
  description: lm-head-argmax
spec:
  operationSpecDigest: sha256:3c3a705cc468fb8e7569bbe88d4fd18df7733606568cb7d99fb47229215b2495
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
