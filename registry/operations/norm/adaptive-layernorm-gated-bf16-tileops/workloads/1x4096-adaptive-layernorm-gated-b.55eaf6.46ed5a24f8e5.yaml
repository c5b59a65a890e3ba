apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096-adaptive-layernorm-gated-bf16-tileops
  description: llama-8b-decode
spec:
  operationSpecDigest: sha256:1f491b496441e7ef05717117e376a22d44388d00d70c32c83142cf699d4edd9e
  axes:
    tokens: 1
    hidden: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
