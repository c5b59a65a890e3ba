apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x2048x2048x2048-batched-gemm-fp16-tileops
  description: square-b8-2k
spec:
  operationSpecDigest: sha256:250f8a00e127c60fb756c5e198996dcafca79ee792f669a313731c252b4adad7
  axes:
    batch: 8
    m: 2048
    'n': 2048
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
