apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x24576x1536-gemm-bf16-tileops
  description: wide-n-24576
spec:
  operationSpecDigest: sha256:143adb93aeb0097b1551a62f961ff04a31fc302ac458c16d266610bb4a66c05e
  axes:
    m: 4096
    'n': 24576
    k: 1536
  tensors: {}
  correctness:
    comparator: not_asserted
