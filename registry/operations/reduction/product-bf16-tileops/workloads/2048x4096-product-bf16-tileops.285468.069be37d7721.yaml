apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-product-bf16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:756ff6c5859d3ffc1aa2c5cc8b41a165ead978d19e65971ff8f019c149db9fb9
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
