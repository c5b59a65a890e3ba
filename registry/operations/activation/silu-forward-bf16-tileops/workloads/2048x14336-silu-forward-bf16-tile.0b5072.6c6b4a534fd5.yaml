apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x14336-silu-forward-bf16-tileops
  description: llama-8b-ffn-prefill
spec:
  operationSpecDigest: sha256:bb00145f1b3790db396ca2b57f96a0f484fecc530f907dc25d8320e253124d9e
  axes:
    rows: 2048
    columns: 14336
  tensors: {}
  correctness:
    comparator: not_asserted
