apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-selu-forward-bf16-tileops
  description: snn-fc
spec:
  operationSpecDigest: sha256:7657e7459a42229d98d40dffea1977eb1f5e38e6d86653a1486523261df2600e
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
