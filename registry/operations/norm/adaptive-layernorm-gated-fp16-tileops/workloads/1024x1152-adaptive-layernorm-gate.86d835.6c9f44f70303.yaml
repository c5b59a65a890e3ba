apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x1152-adaptive-layernorm-gated-fp16-tileops
  description: dit-xl-2
spec:
  operationSpecDigest: sha256:1deedfdd8c349c2c9f42c5ff871a7dd8ba98aceab26ca1d2a35238a402d4b713
  axes:
    tokens: 1024
    hidden: 1152
  tensors: {}
  correctness:
    comparator: not_asserted
