apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-variance-fp16-tileops
  description: hidden-state-var
spec:
  operationSpecDigest: sha256:1125118ffcc8dbad4ac67f794a897f639a6a9f3602de5c81889644decf61d6aa
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
