apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-multiplication-forward-fp32-tileops
  description: hidden-state-prefill
spec:
  operationSpecDigest: sha256:efd29aa2c85c82db698d20b92ea469919630b87fe42ba0a34b65d78f241652d8
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
