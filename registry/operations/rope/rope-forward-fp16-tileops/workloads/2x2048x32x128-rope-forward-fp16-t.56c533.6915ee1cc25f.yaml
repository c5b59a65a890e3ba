apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x2048x32x128-rope-forward-fp16-tileops
  description: neox-2d-b2-s2k-h32-d128
spec:
  operationSpecDigest: sha256:969b476ff9314b0ee13ae8a454e72cfc18549660dc779f3188289e202c1e9cae
  axes:
    batch: 2
    seq_len: 2048
    heads: 32
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
