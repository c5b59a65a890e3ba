apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 256x2048x6144x2048-grouped-gemm-bf16-tileops
  description: GLM-5-744B-down-T=65536
spec:
  operationSpecDigest: sha256:7ff345991292a065eb5b6b619f688930813bdded604475bcce38ef1ec6d3f687
  axes:
    experts: 256
    m: 2048
    'n': 6144
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
