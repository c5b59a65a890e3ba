apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-adaptive-layernorm-bf16-tileops
  description: llama-8b-prefill
spec:
  operationSpecDigest: sha256:7789517a6b868abaade50d15b758e3e530ca353899caed8eb1e5b9888b3fce0a
  axes:
    tokens: 2048
    hidden: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
