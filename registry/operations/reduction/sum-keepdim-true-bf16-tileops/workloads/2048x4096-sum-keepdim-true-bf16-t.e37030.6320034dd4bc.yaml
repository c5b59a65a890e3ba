apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-sum-keepdim-true-bf16-tileops
  description: hidden-state-reduce-keepdim
spec:
  operationSpecDigest: sha256:6c3aead841109e0999bf1c100616bf1668fc3f8a9591901ef88603529c84b798
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
