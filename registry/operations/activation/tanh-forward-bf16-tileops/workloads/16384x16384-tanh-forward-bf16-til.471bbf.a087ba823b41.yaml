apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16384x16384-tanh-forward-bf16-tileops
  description: elementwise-256M
spec:
  operationSpecDigest: sha256:449d6472c7feaa48aaf60b6a12f54ee2b74fd2558bd5f85baf42bf09fce6d815
  axes:
    rows: 16384
    columns: 16384
  tensors: {}
  correctness:
    comparator: not_asserted
