apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 128x7168x2048-gemm-bf16-tileops
  description: ds-v3-decode-down
spec:
  operationSpecDigest: sha256:143adb93aeb0097b1551a62f961ff04a31fc302ac458c16d266610bb4a66c05e
  axes:
    m: 128
    'n': 7168
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
