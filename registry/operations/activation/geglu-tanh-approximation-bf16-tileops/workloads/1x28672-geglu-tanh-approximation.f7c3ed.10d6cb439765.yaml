apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x28672-geglu-tanh-approximation-bf16-tileops
  description: ffn-gelu-tanh-decode
spec:
  operationSpecDigest: sha256:757c824dd7eb39d236c8405b9bbc51731d78c9e8ad690f469942d2e002c62584
  axes:
    tokens: 1
    width: 28672
  tensors: {}
  correctness:
    comparator: not_asserted
