apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x256x256x256-batched-gemm-bf16-tileops
  description: square-b32-256
spec:
  operationSpecDigest: sha256:06eba48d8ee9987d7ab7f5eb51703f8a34993ff6a663804c8ea1df2f0f3fd56d
  axes:
    batch: 32
    m: 256
    'n': 256
    k: 256
  tensors: {}
  correctness:
    comparator: not_asserted
