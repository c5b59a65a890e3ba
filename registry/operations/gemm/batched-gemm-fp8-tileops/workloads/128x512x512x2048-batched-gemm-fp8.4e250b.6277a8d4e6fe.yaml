apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 128x512x512x2048-batched-gemm-fp8-tileops
  description: moe-prefill-b128-per-tensor
spec:
  operationSpecDigest: sha256:9ace024f7210a3f8c0a15bd00ca079a9523db63b0bddfe8fc7e270d2403fd847
  axes:
    batch: 128
    m: 512
    'n': 512
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
