apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x128x128-batched-gemm-bf16-tileops
  description: small-b8-128
spec:
  operationSpecDigest: sha256:06eba48d8ee9987d7ab7f5eb51703f8a34993ff6a663804c8ea1df2f0f3fd56d
  axes:
    batch: 8
    m: 128
    'n': 128
    k: 128
  tensors: {}
  correctness:
    comparator: not_asserted
