apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x14336-silu-forward-fp16-tileops
  description: llama-8b-ffn-prefill
spec:
  operationSpecDigest: sha256:0faa7ecd4189660f10f66444ed7bdc21b4a7e8f9abe50f35200c22b4cd6a7186
  axes:
    rows: 2048
    columns: 14336
  tensors: {}
  correctness:
    comparator: not_asserted
