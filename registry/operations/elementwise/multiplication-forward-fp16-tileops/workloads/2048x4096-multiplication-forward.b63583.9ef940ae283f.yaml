apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-multiplication-forward-fp16-tileops
  description: hidden-state-prefill
spec:
  operationSpecDigest: sha256:f5ceff25a400d372261c02a1c52acf758954a7571b63512e40e63e225dbe0964
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
