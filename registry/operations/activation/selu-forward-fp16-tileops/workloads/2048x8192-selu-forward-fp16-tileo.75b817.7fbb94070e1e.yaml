apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-selu-forward-fp16-tileops
  description: snn-fc-wide
spec:
  operationSpecDigest: sha256:4e64357440b3574dbcb113580f4eaa124d6526b9522f6506285f8920c136ab0c
  axes:
    rows: 2048
    columns: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
