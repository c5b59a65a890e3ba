apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 128x7168x2048-gemm-block-scaled-fp8-tileops
  description: ds-v3-decode-down-block128
spec:
  operationSpecDigest: sha256:5d6832503be23b5fe7c80c970bf19ba278d37bca66f2903c5e79983fc254c5cc
  axes:
    m: 128
    'n': 7168
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
