apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 128x1024x16384x5120-grouped-gemm-bf16-tileops
  description: Llama4-128E-up-T=131072
spec:
  operationSpecDigest: sha256:7ff345991292a065eb5b6b619f688930813bdded604475bcce38ef1ec6d3f687
  axes:
    experts: 128
    m: 1024
    'n': 16384
    k: 5120
  tensors: {}
  correctness:
    comparator: not_asserted
