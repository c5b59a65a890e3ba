apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-softplus-forward-bf16-tileops
  description: mlp-hidden-wide
spec:
  operationSpecDigest: sha256:83e4f19f6c32221d5b2852ba06b31d6ab4d79f9355ae37ae564608b4d6a314db
  axes:
    rows: 2048
    columns: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
