apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x32x128x8192-rope-forward-positions-bf16-tileops
  description: position-ids-s4k-h32-d128
spec:
  operationSpecDigest: sha256:2092c7ba6c2de4d1f9ff8c4bc48ca9fde74bece2da7577cf394050873fdc6201
  axes:
    tokens: 4096
    heads: 32
    head_dim: 128
    context: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
