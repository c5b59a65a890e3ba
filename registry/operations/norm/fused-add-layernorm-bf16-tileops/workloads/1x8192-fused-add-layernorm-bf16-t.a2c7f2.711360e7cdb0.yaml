apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192-fused-add-layernorm-bf16-tileops
  description: llama-70b-decode
spec:
  operationSpecDigest: sha256:7a67333d928a629f8bdd3a2ee917c3e82d2936755477121edc11a8da3556b890
  axes:
    tokens: 1
    hidden: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
