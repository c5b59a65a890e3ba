apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x1024x1024x1024-batched-gemm-fp8-tileops
  description: square-b4-1k-per-tensor
spec:
  operationSpecDigest: sha256:9ace024f7210a3f8c0a15bd00ca079a9523db63b0bddfe8fc7e270d2403fd847
  axes:
    batch: 4
    m: 1024
    'n': 1024
    k: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
