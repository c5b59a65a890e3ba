apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 128x512x512x2048-batched-gemm-bf16-tileops
  description: moe-prefill-b128
spec:
  operationSpecDigest: sha256:06eba48d8ee9987d7ab7f5eb51703f8a34993ff6a663804c8ea1df2f0f3fd56d
  axes:
    batch: 128
    m: 512
    'n': 512
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
