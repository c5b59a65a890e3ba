apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-product-bf16-tileops
  description: long-seq-reduce
spec:
  operationSpecDigest: sha256:756ff6c5859d3ffc1aa2c5cc8b41a165ead978d19e65971ff8f019c149db9fb9
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
