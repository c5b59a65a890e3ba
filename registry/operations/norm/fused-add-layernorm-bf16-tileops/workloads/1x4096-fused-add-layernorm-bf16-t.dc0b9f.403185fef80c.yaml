apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096-fused-add-layernorm-bf16-tileops
  description: llama-8b-decode
spec:
  operationSpecDigest: sha256:7a67333d928a629f8bdd3a2ee917c3e82d2936755477121edc11a8da3556b890
  axes:
    tokens: 1
    hidden: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
