apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-selu-forward-bf16-tileops
  description: snn-fc-wide
spec:
  operationSpecDigest: sha256:7657e7459a42229d98d40dffea1977eb1f5e38e6d86653a1486523261df2600e
  axes:
    rows: 2048
    columns: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
