apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-count-of-nonzeros-bf16-tileops
  description: sparsity-hidden
spec:
  operationSpecDigest: sha256:1b9dfc22a60974114547cb0db1923f3220cc36389765a04a4a07c18a2927b449
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
