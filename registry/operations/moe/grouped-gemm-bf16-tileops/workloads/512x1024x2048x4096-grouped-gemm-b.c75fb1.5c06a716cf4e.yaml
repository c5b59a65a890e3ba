apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 512x1024x2048x4096-grouped-gemm-bf16-tileops
  description: qwen3.5-397B-up-T52429
spec:
  operationSpecDigest: sha256:7ff345991292a065eb5b6b619f688930813bdded604475bcce38ef1ec6d3f687
  axes:
    experts: 512
    m: 1024
    'n': 2048
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
