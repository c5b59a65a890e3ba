apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x81920-gemm-w4a16-fp16-tileops
  description: decode-long-k-pressure
spec:
  operationSpecDigest: sha256:c8c7f46b8fa8b747f9422f6703a0f11a324869d9bc04b18e6d677ae5eb3ab350
  axes:
    m: 1
    'n': 8192
    k: 81920
  tensors: {}
  correctness:
    comparator: not_asserted
