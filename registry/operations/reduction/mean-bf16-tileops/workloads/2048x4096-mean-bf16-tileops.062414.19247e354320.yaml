apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-mean-bf16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:311199b2f939d6f50e0f12367beeef05e483bb1b7f0f86b21775feef2946733d
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
