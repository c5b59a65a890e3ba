apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x4096x7168-gemm-fp16-tileops
  description: ds-v3-prefill-attn-proj
spec:
  operationSpecDigest: sha256:4b20ff4a786cd8a33c43117b14459bc6842e1e5ec85d45fb4c3579bd349d9180
  axes:
    m: 4096
    'n': 4096
    k: 7168
  tensors: {}
  correctness:
    comparator: not_asserted
