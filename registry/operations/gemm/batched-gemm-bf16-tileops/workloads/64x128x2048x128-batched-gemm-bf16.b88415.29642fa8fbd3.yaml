apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x128x2048x128-batched-gemm-bf16-tileops
  description: mha-decode-b64-qk
spec:
  operationSpecDigest: sha256:06eba48d8ee9987d7ab7f5eb51703f8a34993ff6a663804c8ea1df2f0f3fd56d
  axes:
    batch: 64
    m: 128
    'n': 2048
    k: 128
  tensors: {}
  correctness:
    comparator: not_asserted
