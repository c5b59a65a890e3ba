apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x4096x4096x4096-batched-gemm-bf16-tileops
  description: square-b4-4k
spec:
  operationSpecDigest: sha256:06eba48d8ee9987d7ab7f5eb51703f8a34993ff6a663804c8ea1df2f0f3fd56d
  axes:
    batch: 4
    m: 4096
    'n': 4096
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
