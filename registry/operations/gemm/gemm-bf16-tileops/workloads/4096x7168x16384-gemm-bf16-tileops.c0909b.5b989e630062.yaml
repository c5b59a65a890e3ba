apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x7168x16384-gemm-bf16-tileops
  description: k-dominant-7168x16384
spec:
  operationSpecDigest: sha256:143adb93aeb0097b1551a62f961ff04a31fc302ac458c16d266610bb4a66c05e
  axes:
    m: 4096
    'n': 7168
    k: 16384
  tensors: {}
  correctness:
    comparator: not_asserted
