apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x128x2048x128-batched-gemm-fp8-tileops
  description: mha-decode-b64-qk-per-tensor
spec:
  operationSpecDigest: sha256:9ace024f7210a3f8c0a15bd00ca079a9523db63b0bddfe8fc7e270d2403fd847
  axes:
    batch: 64
    m: 128
    'n': 2048
    k: 128
  tensors: {}
  correctness:
    comparator: not_asserted
