apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-relu-forward-bf16-tileops
  description: hidden-state-prefill
spec:
  operationSpecDigest: sha256:8626cf2e58084aa80f0ef6ef8060a00ca7848f98c3bca32d4966d771b6a5f163
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
