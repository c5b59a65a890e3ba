apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x512x512x512-batched-gemm-fp16-tileops
  description: square-b16-512
spec:
  operationSpecDigest: sha256:250f8a00e127c60fb756c5e198996dcafca79ee792f669a313731c252b4adad7
  axes:
    batch: 16
    m: 512
    'n': 512
    k: 512
  tensors: {}
  correctness:
    comparator: not_asserted
