apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x14336-gelu-forward-fp16-tileops
  description: llama-8b-ffn-prefill
spec:
  operationSpecDigest: sha256:c5cd7ba94e5a8847f5fe69637336576c05cdc465bb33ca1c1c8524404d28206b
  axes:
    rows: 2048
    columns: 14336
  tensors: {}
  correctness:
    comparator: not_asserted
