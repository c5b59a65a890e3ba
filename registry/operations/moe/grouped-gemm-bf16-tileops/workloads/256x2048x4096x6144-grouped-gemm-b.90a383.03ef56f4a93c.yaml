apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 256x2048x4096x6144-grouped-gemm-bf16-tileops
  description: GLM-5-744B-up-T=65536
spec:
  operationSpecDigest: sha256:7ff345991292a065eb5b6b619f688930813bdded604475bcce38ef1ec6d3f687
  axes:
    experts: 256
    m: 2048
    'n': 4096
    k: 6144
  tensors: {}
  correctness:
    comparator: not_asserted
