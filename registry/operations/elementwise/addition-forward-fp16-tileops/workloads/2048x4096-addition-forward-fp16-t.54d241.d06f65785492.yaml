apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-addition-forward-fp16-tileops
  description: hidden-state-prefill
spec:
  operationSpecDigest: sha256:d890b769e93f90c06de92429237d8a000b660ee64c0fe6aaa842185688f59a44
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
