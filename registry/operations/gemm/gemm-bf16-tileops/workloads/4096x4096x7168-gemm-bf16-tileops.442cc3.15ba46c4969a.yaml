apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x4096x7168-gemm-bf16-tileops
  description: ds-v3-prefill-attn-proj
spec:
  operationSpecDigest: sha256:143adb93aeb0097b1551a62f961ff04a31fc302ac458c16d266610bb4a66c05e
  axes:
    m: 4096
    'n': 4096
    k: 7168
  tensors: {}
  correctness:
    comparator: not_asserted
