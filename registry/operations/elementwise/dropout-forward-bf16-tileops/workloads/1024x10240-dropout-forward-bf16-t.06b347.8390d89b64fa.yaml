apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x10240-dropout-forward-bf16-tileops
  description: tokens-1k-hidden-10k
spec:
  operationSpecDigest: sha256:6dbf1f5ffe067524f7a32b9194caa9fa78e141ce5072cc2de9ab4b5b84c0fa51
  axes:
    rows: 1024
    columns: 10240
  tensors: {}
  correctness:
    comparator: not_asserted
