apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-product-fp16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:4634f5abac33d27f4d8ed323f9259d3564c0c5e0d147d483b38428bbda3b4a3a
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
