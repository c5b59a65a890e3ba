apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x256x256x256-batched-gemm-fp16-tileops
  description: square-b32-256
spec:
  operationSpecDigest: sha256:250f8a00e127c60fb756c5e198996dcafca79ee792f669a313731c252b4adad7
  axes:
    batch: 32
    m: 256
    'n': 256
    k: 256
  tensors: {}
  correctness:
    comparator: not_asserted
