apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x1024x1024-gemm-weight-not-transposed-fp16-tileops
  description: square-1k-nn
spec:
  operationSpecDigest: sha256:7d647c2ad49a8e236f1bd328cbef8d3ac30c17728d6701163dab42769a374197
  axes:
    m: 1024
    'n': 1024
    k: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
