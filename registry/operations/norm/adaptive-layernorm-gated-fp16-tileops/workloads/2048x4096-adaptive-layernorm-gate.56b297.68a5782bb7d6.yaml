apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-adaptive-layernorm-gated-fp16-tileops
  description: llama-8b-prefill
spec:
  operationSpecDigest: sha256:1deedfdd8c349c2c9f42c5ff871a7dd8ba98aceab26ca1d2a35238a402d4b713
  axes:
    tokens: 2048
    hidden: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
