apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-l2-norm-bf16-tileops
  description: hidden-state-l2
spec:
  operationSpecDigest: sha256:be7e407842566a07c138cb89d8b46de06b1e8809532238c85740f66de4434317
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
