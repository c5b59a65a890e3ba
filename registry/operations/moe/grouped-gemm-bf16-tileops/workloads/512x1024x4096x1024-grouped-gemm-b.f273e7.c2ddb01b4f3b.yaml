apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 512x1024x4096x1024-grouped-gemm-bf16-tileops
  description: qwen3.5-397B-down-T52429
spec:
  operationSpecDigest: sha256:7ff345991292a065eb5b6b619f688930813bdded604475bcce38ef1ec6d3f687
  axes:
    experts: 512
    m: 1024
    'n': 4096
    k: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
