apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x1152-adaptive-layernorm-fp16-tileops
  description: dit-xl-2
spec:
  operationSpecDigest: sha256:37db6665cf806cded4b450b2a47fd4ff4e96ce2da9d9867034f071c214db203f
  axes:
    tokens: 1024
    hidden: 1152
  tensors: {}
  correctness:
    comparator: not_asserted
