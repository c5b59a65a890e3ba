apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x2112x7168-gemm-bf16-tileops
  description: ds-v3-prefill-gate-up
spec:
  operationSpecDigest: sha256:143adb93aeb0097b1551a62f961ff04a31fc302ac458c16d266610bb4a66c05e
  axes:
    m: 4096
    'n': 2112
    k: 7168
  tensors: {}
  correctness:
    comparator: not_asserted
