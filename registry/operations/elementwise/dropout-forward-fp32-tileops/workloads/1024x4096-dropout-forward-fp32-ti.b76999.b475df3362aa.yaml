apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x4096-dropout-forward-fp32-tileops
  description: tokens-1k-hidden-4k
spec:
  operationSpecDigest: sha256:45c46e5fd3162505b6ff905e078e764326f9bdead6b28f98f63ca9891fa369bf
  axes:
    rows: 1024
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
