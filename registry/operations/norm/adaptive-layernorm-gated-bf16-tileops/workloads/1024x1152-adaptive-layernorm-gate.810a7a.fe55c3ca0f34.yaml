apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x1152-adaptive-layernorm-gated-bf16-tileops
  description: dit-xl-2
spec:
  operationSpecDigest: sha256:1f491b496441e7ef05717117e376a22d44388d00d70c32c83142cf699d4edd9e
  axes:
    tokens: 1024
    hidden: 1152
  tensors: {}
  correctness:
    comparator: not_asserted
