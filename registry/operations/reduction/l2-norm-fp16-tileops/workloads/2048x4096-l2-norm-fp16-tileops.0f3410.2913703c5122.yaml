apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-l2-norm-fp16-tileops
  description: hidden-state-l2
spec:
  operationSpecDigest: sha256:c5a1c2180938fa0f454967da8468370529f3b0c0f54bbe126126f8baa9babc50
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
