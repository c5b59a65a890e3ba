apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-sum-over-each-column-bf16-tileops
  description: hidden-state-reduce-dim0
spec:
  operationSpecDigest: sha256:1f33edf45135c3438b6b7f8f5235d7ad961281ea986a2dd2c820acad9879ef42
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
