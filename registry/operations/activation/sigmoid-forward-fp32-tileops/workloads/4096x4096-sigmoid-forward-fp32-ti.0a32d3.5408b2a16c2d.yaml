apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x4096-sigmoid-forward-fp32-tileops
  description: elementwise-16M
spec:
  operationSpecDigest: sha256:34d7f69417aa358e7390caed3f891f4062f74772689285279be1ff01b2f232c6
  axes:
    rows: 4096
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
