apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x1x64-rope-forward-fp16-tileops
  description: neox-1d-2k-d64
spec:
  operationSpecDigest: sha256:969b476ff9314b0ee13ae8a454e72cfc18549660dc779f3188289e202c1e9cae
  axes:
    batch: 1
    seq_len: 2048
    heads: 1
    head_dim: 64
  tensors: {}
  correctness:
    comparator: not_asserted
