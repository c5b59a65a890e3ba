apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x1024x1024x1024-batched-gemm-fp16-tileops
  description: square-b8-1k
spec:
  operationSpecDigest: sha256:250f8a00e127c60fb756c5e198996dcafca79ee792f669a313731c252b4adad7
  axes:
    batch: 8
    m: 1024
    'n': 1024
    k: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
