apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 128x1024x5120x8192-grouped-gemm-bf16-tileops
  description: Llama4-128E-down-T=131072
spec:
  operationSpecDigest: sha256:7ff345991292a065eb5b6b619f688930813bdded604475bcce38ef1ec6d3f687
  axes:
    experts: 128
    m: 1024
    'n': 5120
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
