apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x28672-geglu-bf16-tileops
  description: ffn-gelu-decode
spec:
  operationSpecDigest: sha256:d48760b7c667f6b8ede2c5074b8fdf9b13eb6043d88d7c90d12c10b58bc20851
  axes:
    tokens: 1
    width: 28672
  tensors: {}
  correctness:
    comparator: not_asserted
