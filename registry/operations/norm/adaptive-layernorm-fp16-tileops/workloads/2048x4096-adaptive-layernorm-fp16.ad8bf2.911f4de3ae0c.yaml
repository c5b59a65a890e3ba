apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-adaptive-layernorm-fp16-tileops
  description: llama-8b-prefill
spec:
  operationSpecDigest: sha256:37db6665cf806cded4b450b2a47fd4ff4e96ce2da9d9867034f071c214db203f
  axes:
    tokens: 2048
    hidden: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
