apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8192x64-quantisation-to-fp8-by-row-fp16-tileops
  description: kv-index-8k-d64
spec:
  operationSpecDigest: sha256:6f39319ca2fd48d586ebe12928fdfd6f90e384a578a1e8eade048fa55f1b8cb9
  axes:
    rows: 8192
    columns: 64
  tensors: {}
  correctness:
    comparator: not_asserted
