apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x128x128-batched-gemm-fp16-tileops
  description: small-b8-128
spec:
  operationSpecDigest: sha256:250f8a00e127c60fb756c5e198996dcafca79ee792f669a313731c252b4adad7
  axes:
    batch: 8
    m: 128
    'n': 128
    k: 128
  tensors: {}
  correctness:
    comparator: not_asserted
