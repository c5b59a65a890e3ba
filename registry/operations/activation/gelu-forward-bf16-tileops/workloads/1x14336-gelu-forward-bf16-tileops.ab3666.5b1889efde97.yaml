apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x14336-gelu-forward-bf16-tileops
  description: llama-8b-ffn-decode
spec:
  operationSpecDigest: sha256:b65443f78f0b0bd2d37520c48e80d51899ed6e2fdbb249a164d26a27a22530c8
  axes:
    rows: 1
    columns: 14336
  tensors: {}
  correctness:
    comparator: not_asserted
