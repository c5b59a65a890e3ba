apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x2112x7168-gemm-block-scaled-fp8-tileops
  description: ds-v3-prefill-gate-up-block128
spec:
  operationSpecDigest: sha256:5d6832503be23b5fe7c80c970bf19ba278d37bca66f2903c5e79983fc254c5cc
  axes:
    m: 4096
    'n': 2112
    k: 7168
  tensors: {}
  correctness:
    comparator: not_asserted
