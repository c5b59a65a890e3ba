apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x1024x1024-gemm-weight-not-transposed-bf16-tileops
  description: square-1k-nn
spec:
  operationSpecDigest: sha256:eedcea88b9692a97dd0c78fd2ef96d83863d987df8c05b8ecd84faa0da742928
  axes:
    m: 1024
    'n': 1024
    k: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
