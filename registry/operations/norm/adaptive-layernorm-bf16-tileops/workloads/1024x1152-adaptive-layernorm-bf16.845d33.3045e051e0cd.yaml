apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x1152-adaptive-layernorm-bf16-tileops
  description: dit-xl-2
spec:
  operationSpecDigest: sha256:7789517a6b868abaade50d15b758e3e530ca353899caed8eb1e5b9888b3fce0a
  axes:
    tokens: 1024
    hidden: 1152
  tensors: {}
  correctness:
    comparator: not_asserted
